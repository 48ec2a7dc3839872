import ast
import gettext
import json
import re

import pygame
import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from pacman.app.screens.title import TitleScreen
from pacman.app.session import can_show
from pacman.locale.languages import language_named, system_language
from pacman.locale.translation import CATALOGUES
from pacman.ui.draw import fonts, lettering
from pacman.ui.game_view import ghost_name
from tests.support.files import ROOT

WHITE = (255, 255, 255)


@pytest.fixture
def chinese_font():
    if not can_show("zh_CN"):
        pytest.skip("needs a Chinese font, such as fonts-wqy-microhei")


@pytest.fixture
def no_chinese_font(monkeypatch):
    def forget_fonts():
        for cached in (*vars(fonts).values(), lettering.render):
            getattr(cached, "cache_clear", lambda: None)()

    monkeypatch.setattr(pygame.font, "get_fonts", list)
    forget_fonts()
    yield
    forget_fonts()


def test_the_catalogue_has_every_message_of_the_source_and_is_compiled():
    in_source = {found[2] for found in extract_from_dir(ROOT / "pacman")}
    with (CATALOGUES / "zh_CN/LC_MESSAGES/pacman-bus.po").open("rb") as file:
        written = {message.id: message.string for message in read_po(file) if message.id}
    assert set(written) == in_source
    compiled = gettext.translation("pacman-bus", CATALOGUES, ["zh_CN"])
    for english, chinese in written.items():
        assert compiled.gettext(english) == chinese != ""
        assert re.findall("{.*?}", english) == re.findall("{.*?}", chinese)


def test_a_message_inside_an_f_string_is_translated_too():
    # Before Python 3.12, Babel does not look inside one.
    compiled = gettext.translation("pacman-bus", CATALOGUES, ["zh_CN"])
    for path in (ROOT / "pacman").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("_" | "N_"), [ast.Constant(str(english))]):
                    assert compiled.gettext(english) != english, path


@pytest.mark.usefixtures("chinese_font")
def test_a_ghost_has_its_chinese_name(desk):
    desk.start(TitleScreen(), language="zh_CN")
    assert [*map(ghost_name, ["inky", "ghost-2", "sue"])] == ["印奇", "幽灵 2", "SUE"]


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        (["zh", "zh-cn", "zh_CN.UTF-8", "zh_SG", "zh-Hans", "zh-Hans-HK"], "zh_CN"),
        (["en", "EN_gb.utf8@euro"], "en"),
        (["zh_TW", "zh-Hant", "fr", "", "C"], None),
    ],
)
def test_spellings_of_a_language(tags, language):
    assert {language_named(tag) for tag in tags} == {language}


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh_CN"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANGUAGE": "fr:zh_CN:en", "LANG": "en_US"}, "zh_CN"),
        ({"LANG": "de_DE"}, "en"),
    ],
)
def test_the_systems_language(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == language


@pytest.mark.usefixtures("chinese_font")
@pytest.mark.parametrize(
    ("asked", "stored", "system", "menu"),
    [
        (None, "system", "zh_CN", "游戏"),
        (None, "en", "zh_CN", "GAME"),
        ("zh_CN", "en", "en", "游戏"),
    ],
)
def test_the_flag_beats_the_setting_which_beats_the_system(
    desk, write, monkeypatch, asked, stored, system, menu
):
    settings = write("home/settings.json", json.dumps({"language": stored}))
    monkeypatch.setenv("LANGUAGE", system)
    desk.start(TitleScreen(), language=asked).press("m")
    assert menu in desk.shown
    assert json.loads(settings.read_text())["language"] == stored


@pytest.mark.usefixtures("chinese_font")
def test_the_menu_changes_the_language_in_the_middle_of_a_game(title):
    title.press("return", "f10")
    title.click("VIEW", "OPTIONS", "LANGUAGE")  # from the system's to English, and on
    title.press("right", "escape", "escape")
    assert {"得分", "准备\N{FULLWIDTH EXCLAMATION MARK}"} <= set(title.shown)


@pytest.mark.usefixtures("chinese_font")
def test_chinese_characters_are_drawn_as_themselves_and_not_as_one_box():
    pictures = [lettering.render(character, WHITE, 16) for character in "得分游戏结束"]
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == 6
    assert all(pygame.mask.from_surface(picture).count() > 30 for picture in pictures)


@pytest.mark.usefixtures("no_chinese_font")
def test_with_no_font_the_game_says_which_to_install_and_stays_in_english(desk):
    desk.start(TitleScreen(), language="zh_CN")
    [warning] = desk.warnings
    assert "fonts-noto-cjk" in warning
    assert "Install Noto Sans CJK SC" in desk.text
    desk.click("OPTIONS")
    assert ("< CHINESE >" in desk.shown, desk.text.isascii()) == (True, True)


@pytest.mark.usefixtures("no_chinese_font")
def test_a_character_that_no_font_has_is_spelt_out():
    spelt, drawn = (fonts.render(text, WHITE, 14) for text in (r"a\u8ff7\x1b", "a迷\x1b"))
    assert pygame.image.tobytes(spelt, "RGBA") == pygame.image.tobytes(drawn, "RGBA")


@pytest.mark.parametrize(
    "text", ["some words " * 30, "/a/long/path" * 20, "x" * 300, "迷宫。" * 60]
)
def test_wrapping_loses_nothing_and_fits(text):
    lines = list(fonts.wrap(text, 14, 200))
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(fonts.width(line, 14) for line in lines) <= 200
