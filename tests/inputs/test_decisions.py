import pytest

from pvduck.errors import InputError
from pvduck.inputs.decisions import read_decisions


def test_decided_rows_are_kept(file):
    text = (
        "rank;verb;particle;preposition;frame;score;Decision\n"
        "1;refer;;to;v p np;0,9;X\n2;put;up;with;;0,8;TRUE\n3;go;on;;V Prt;0,7;n\n4;sit;;on;;0,1;\n"
    )

    assert read_decisions(file(text)) == [
        ("refer", None, "to", "V P NP", "accept", 2),
        ("put", "up", "with", None, "accept", 3),
        ("go", "on", None, "V Prt", "reject", 4),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("verb,particle\ngo,on", "column named 'decision'"),
        ("verb,particle,decision\ngo,on,yse", ":2: 'yse' is not a decision"),
        ("verb,particle,decision\ngo,on,y\ngo,on,n", ":3: contradicts the decision on line 2"),
        ("verb,particle,frame,decision\ngo,on,V,y", ":2: unknown frame 'V'"),
    ],
)
def test_refusals(file, text, message):
    with pytest.raises(InputError, match=message):
        read_decisions(file(text))
