import openpyxl
import pytest

from pvduck.errors import InputError
from pvduck.inputs.ratings import read_ratings

RATINGS = [("call", "in", 3, 4.5), ("eat", "up", 7, None), ("climb", "down", 10, 9)]


@pytest.mark.parametrize(
    "text",
    [
        "verb,particle,judge1,judge2\ncall,in,3,4.5\neat,up,7,?\nclimb,down,10,9",
        "call+in 3 4.5\neat up 7 NA\nclimb down 10 9",
        "item ann bo\ncall in 3 4,5\neat up 7 ?\nclimb down 10 9",
        "1\tcall in\t3\t4.5\n2\teat up\t7\n3\tclimb down\t10\t9",
        "#;Phrasal verb;Ann;Bo;Mean\n1;call in;3;4,5;3,75\n2;eat up;7;;7\n3;climb down;10;9;9,5",
        "call,in,250,3,4.5\neat,up,31,7,?\nclimb,down,20,10,9",
        "item,verb,particle,freq,Ann,Bo,why\n1,call,in,5,3,4.5,odd\n2,eat,up,2,7\n3,climb,down,9,10,9",
        "verb,particle,frequency,band,example,judge1,judge2,judge3,judge1 notes\n"
        'call,in,9,1,"Call in, Kim.",3,4.5,,2\neat,up,8,2,7,7,,\nclimb,down,7,3,,10,9,',
    ],
)
def test_only_judges_are_judges(file, text):
    assert read_ratings(file(text)).rows() == RATINGS


@pytest.mark.parametrize(
    "columns",
    [
        [[1, 5, 3], [2, 4, 4]],
        [[0, 55, 100], [5, 70, 90]],
        [list(range(1, 151)), list(range(150, 0, -1))],
    ],
)
def test_other_scales_and_ranks(file, columns):
    rows = list(zip(*columns, strict=True))
    text = "".join(f"go{'o' * n},up,{a},{b}\n" for n, (a, b) in enumerate(rows))

    assert read_ratings(file(text)).drop("verb", "particle").rows() == rows


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("verb,particle,ann\ngo,up,1\ngo,on,high\ngo,in,2", ":3: column 'ann' has 'high'"),
        ("verb,particle,judge1\ngo,up,1\ngo,on,77\ngo,in,2", ":3: .*from 0 to 10"),
        ("verb,particle,judge1\ngo,up,1\ngo,on,-1", ":3: .*'-1'"),
        ("verb,particle,judge1\ngo,up,low\ngo,on,high", ":2: .*'low'"),
        ("verb,particle,judge1\ngo,up,1\nGo,up,2", ":3: 'go up' is on line 2 too"),
        ("verb,particle,frequency,judge1\ngo,up,5,\ngo,on,7,", "has no ratings"),
        ("rank,verb,particle,score\n1,go,up,5\n2,go,on,3", "has no ratings"),
        ("verb,particle,judge1,difficulty\ngo,up,5,1\ngo,on,7,2", "whether column 'difficulty'"),
        ("go,up,1,2\ngo,on,7,5,3\ngo,in,2,2", "line 2 has a cell there"),
        ("verb particle ann bo\ngo up 1 2\ngo on 7", ":3: found 3 cells"),
        ("go up 1 2\ngo on 7\ngo in 2 2", ":2: a rating is missing"),
    ],
)
def test_doubtful_sheets_are_refused(file, text, message):
    with pytest.raises(InputError, match=message):
        read_ratings(file(text))


def test_a_workbooks_error_cell_is_not_a_dont_know(tmp_path):
    book = openpyxl.Workbook()
    for row in (["verb", "particle", "judge1"], ["go", "up", 7], ["go", "on", "#DIV/0!"]):
        book.active.append(row)
    book.save(tmp_path / "ratings.xlsx")

    with pytest.raises(InputError, match=":3: column 'judge1' has '#DIV/0!'"):
        read_ratings(tmp_path / "ratings.xlsx")
