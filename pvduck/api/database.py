"""What `pvduck.open` returns."""

from pvduck.api.corpora import Corpora
from pvduck.api.lexicon import Lexicon
from pvduck.api.loading import Loading
from pvduck.api.reporting import Reporting
from pvduck.api.session import Table
from pvduck.api.sharing import Sharing
from pvduck.api.thesaurus import Thesaurus


class Database(
    Loading[Table],
    Reporting[Table],
    Lexicon[Table],
    Thesaurus[Table],
    Sharing[Table],
    Corpora[Table],
):
    """A pvduck file. Use it in a `with` block, or `close` it."""
