from babel.messages.mofile import read_mo

from pacman.locale.translation import CATALOGUES, letters_of


def test_a_languages_letters_are_those_of_its_compiled_translations():
    with (CATALOGUES / "zh_CN/LC_MESSAGES/pacman-bus.mo").open("rb") as file:
        text = "".join(message.string for message in read_mo(file) if message.id)
    assert set(letters_of("zh_CN")) == {letter for letter in text if not letter.isascii()}
    assert letters_of("en") == ""
