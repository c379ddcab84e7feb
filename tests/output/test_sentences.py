from hypothesis import given
from hypothesis import strategies as st

from pvduck.output.layout import cell_width
from pvduck.output.sentences import Example, Screen, concordance, whole

PLAIN = Screen(60, is_styled=False)


def test_verbs_line_up_and_both_parts_are_marked():
    examples = [
        Example("a", "She gave it up.", [4, 8, 12, 14]),
        Example("b", "They all give up.", [9, 13, 14, 16]),
        Example("c", "To whom I spoke.", [10, 15, 0, 2]),
    ]

    assert [line[:-1].rstrip() for line in concordance(examples, PLAIN)] == [
        "        She [gave] it [up].",
        "   They all [give up].",
        "[To] whom I [spoke].",
    ]


def test_a_terminal_gets_colour_instead_of_brackets():
    [line] = whole(Example("a", "Give it up.", [0, 4, 8, 10]), Screen(60, is_styled=True))

    assert line.startswith("\x1b[1;36mGive\x1b[0m it \x1b[1;36mup\x1b[0m.")


@given(st.lists(st.text("ab 語\x1b\n", max_size=90), min_size=4, max_size=4), st.booleans())
def test_a_line_fits_and_keeps_its_marks(texts, is_fronted):
    name, before, between, after = texts
    first, second = ("to", "refer") if is_fronted else ("refer", "to")
    start = len(before + first + between) + 1
    spans = [len(before), len(before + first)], [start, start + len(second)]
    marks = [*spans[is_fronted], *spans[not is_fronted]]

    [line] = concordance([Example(name, f"{before}{first}{between},{second}{after}", marks)], PLAIN)

    assert cell_width(line) <= 60
    assert "[refer]" in line and "[to]" in line
    assert line.isprintable()
