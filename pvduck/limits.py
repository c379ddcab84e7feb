"""The limits past which input is refused. Each is far above what real corpora need."""

MEBIBYTE = 1 << 20

MAX_LINE_BYTES = 16 * MEBIBYTE  # also of one bracketed tree, and of one XML tag or word
MAX_SENTENCE_TOKENS = 50_000
MAX_DEPTH = 1_000  # of brackets in a tree, and of XML elements
MAX_COLUMNS = 200
MAX_ATTRIBUTES = 1_000  # of a document, with those that it inherits

# A compressed file or an archive may yield the allowance, plus so many bytes for each one read.
EXPANSION_ALLOWANCE = 256 * MEBIBYTE
MAX_EXPANSION = 200
MAX_ARCHIVE_DEPTH = 4  # archives within archives

# Word, Excel, PDF, HTML and subtitle files are read whole.
MAX_DOCUMENT_BYTES = 256 * MEBIBYTE  # the file, its XML and its text, each
MAX_WORD_XML_BYTES = 32 * MEBIBYTE  # it takes many times as much memory
OFFICE_ALLOWANCE = 8 * MEBIBYTE  # as EXPANSION_ALLOWANCE, for the XML of Word and Excel
MAX_PDF_STREAM_BYTES = 32 * MEBIBYTE  # one page or font, unpacked
PDF_MEMORY_ALLOWANCE, PDF_MEMORY_PER_BYTE = 512 * MEBIBYTE, 20  # for reading one
MAX_PAGES = 20_000
