import pytest

from pacman.core.shell import quote_for_windows


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        (r"C:\logs\a-1.jsonl", r"C:\logs\a-1.jsonl"),
        (r"C:\My logs\a.jsonl", r'"C:\My logs\a.jsonl"'),
        ("101:up,140:left", '"101:up,140:left"'),  # PowerShell makes a list at a comma
        ("a&b", '"a&b"'),
        ("My logs\\", r'"My logs\\"'),
        ("", '""'),
    ],
)
def test_a_word_is_quoted_for_windows_only_if_it_must_be(word, quoted):
    assert quote_for_windows(word) == quoted
