"""What `pvduck.open` returns."""

from pvduck.api.evaluation import Evaluation
from pvduck.api.examples import Examples
from pvduck.api.lexicon import Lexicon
from pvduck.api.loading import Loading
from pvduck.api.session import Table
from pvduck.api.thesaurus import Thesaurus


class Database(
    Loading[Table],
    Evaluation[Table],
    Lexicon[Table],
    Thesaurus[Table],
    Examples[Table],
):
    """A pvduck file. Use it in a `with` block, or `close` it."""
