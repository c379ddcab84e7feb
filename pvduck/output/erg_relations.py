"""The relation types by which a verb of the English Resource Grammar selects a word.

The facts are those of the ERG's fundamentals.tdl (2025). Words are joined by +, as in its types.
"""

# A type is _word_ENDING. A word with several types is listed under the one that verbs select.
_WORDS_BY_ENDING = {
    "p_sel_rel": """
        aback about across after against ahead along among around as as+to aside at away back
        behind between by down for forth forward from go in into of off on onto onward onwards out
        out+of over past round through till to together toward towards under until up upon
        upside+down with without yet""",
    "a_sel_rel": "apart even home open short so still thin",
    "v_sel_rel": "believe",
    "p_compar_rel": "than",
    "p_except_rel": "but",
    "p_per_rel": "a",
    "p_latin_rel": "pace",
    "p_temp_rel": "come then",
    "x_rel": "albeit as+though if though unless while whilst",
    "p_rel": """
        abaft abeam aboard above abroad absent afield aft afterward afterwards ago aka alone
        alongside although amid amidst amongst ashore astray astride athwart atop backward
        backwards before below beneath beside besides betwixt beyond circa concerning despite
        downstairs downstream during ex except excepting facing forwards further hither including
        inside instead later like minus mod modulo near nearby nearest notwithstanding offshore
        once onshore opposite outside overboard per plus regarding save sideways since thither
        throughout times underneath unlike unto uphill upstairs upstream versus via vis-a-vis viz
        within worth

        a+la according+to adjacent+to aft+of ahead+of all+around all+over along+with apart+from
        as+far+as as+for as+if as+of as+opposed+to as+regards aside+from because+of but+for
        by+means+of by+way+of care+of close+by close+to counter+to downstream+of due+to ever+since
        except+for for+lack+of forward+of in+addition+to in+back+of in+behalf+of in+between
        in+case+of in+connection+with in+front+of in+lieu+of in+place+of in+regard+to
        in+relation+to in+spite+of in+the+course+of in+the+way+of in+view+of inboard+of
        independently+of instead+of just+like less+than more+than next+to off+of on+account+of
        on+behalf+of on+board on+the+basis+of on+the+part+of other+than outboard+of outside+of
        owing+to previous+to prior+to rather+than regardless+of save+for such+as thanks+to
        to+do+with together+with up+to up+until upstream+of with+respect+to""",
}

RELATIONS = {
    word.replace("+", " "): f"_{word}_{ending}"
    for ending, words in _WORDS_BY_ENDING.items()
    for word in words.split()
}


def has_meaning(relation: str) -> bool:
    """Whether the word keeps a meaning of its own (look like), or only marks a complement."""
    return not relation.endswith(("_sel_rel", "_compar_rel"))
