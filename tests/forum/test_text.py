import unicodedata

from astrolabio.forum.text import first_words, fold, one_line, tidy


def test_a_search_ignores_case_accents_and_invisible_letters():
    assert fold("ÁN\u200bA") == fold("ana")


def test_control_and_direction_characters_are_dropped_and_so_is_what_xml_forbids():
    assert tidy("a\0b\r\nc\u202e\uffff\ufffe\ud800") == "ab\nc"
    assert one_line("  Ana \n María ") == "Ana María"
    assert first_words("Ana\nMaría y otras", 9) == "Ana María"


def test_a_pile_of_accents_is_cut_before_it_is_normalised(monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or normalize(form, text)
    )
    for pile in ("\u0301\u0316", "\u0301\0\u0316", "\uff9e\u0316"):
        assert fold(tidy("a" + pile * 5_000)) == fold("a" + pile.replace("\0", "") * 5_000) == "a"
    assert max(lengths) == 31
