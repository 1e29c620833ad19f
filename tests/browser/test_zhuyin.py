"""Zhuyin: Taiwan's readings, set beside text without changing it."""

import json
import re

from playwright.sync_api import expect

from tests.browser.driver import scripted
from tests.support import ROOT

SOURCE = ROOT / "src/paleolithic"
DATA = SOURCE / "pages/shared/zhuyin"
CHARACTERS = json.loads((DATA / "characters.json").read_text(encoding="utf-8"))["readings"]
WORDS = (DATA / "words.txt").read_text(encoding="utf-8")

# Each bracketed character, in its phrase, has the reading that starts the line.
CASES = """
ㄅㄣˋ 大[坌]坑
ㄅㄣ 有段石[錛]
ㄔㄤˊ 排成[長]方形
ㄐㄩㄝˊ 人獸形玉[玦]
ㄉㄧˇ 大[砥]石
ㄗㄨˊ 穿孔石[鏃]
ㄅㄛ 黑陶[缽]
ㄓㄨㄥˇ 貝[塚] 這[種]資源 四[種]資源 是一[種]記號
ㄑㄧㄤ 山[羌]
ㄌㄨㄢˊ 鵝[鑾]鼻
ㄑㄩ 南投[曲]冰
ㄊㄡˊ 擲[骰]子 牛罵[頭]
˙ㄊㄡ 石[頭]
ㄒㄧㄥˊ 探索[行]動 繼續旅[行] 再進[行]
ㄏㄤˊ 十三[行]文化 第_3_[行]
ㄓㄤˇ 史前大[長]老 [長]大
ㄔㄤˊ [長]濱文化 [長]長的尾巴 一樣[長]
ㄉㄜˊ [得]到_2_個 獲[得]最多 [得]分 可以[得]_3_分
˙ㄉㄜ 找[得]到 覺[得] 做[得]好 躺[得]下 慢慢[地]走 你[的]回合 題目[的]答案
ㄉㄟˇ 你[得]先放回
ㄏㄞˊ [還]差_2_個 [還]沒有
ㄏㄨㄢˊ [還]給公區 歸[還]
ㄧ 第[一]個 之[一]。 唯[一]原生 十[一]
ㄧˊ [一]個 [一]樣 選[一]個 看[一]看
ㄧˋ 簡單[一]點 [一]張 [一]起 [一]條 選[一]張
ㄅㄨˊ [不]是 [不]夠 [不]用
ㄅㄨˋ [不]能 [不]同 [不]可以 好[不]好
ㄏㄢˋ 石器[和]紅陶 小玉[和]_Ben 文物卡[和]_3_塊 手機[和]平板 剛好[和]平均一樣
ㄏㄜˊ 點數總[和] [和]平
˙ㄓㄜ 沿[著]路走 跟[著]地圖 刻[著]花紋
ㄓㄨˋ [著]名
ㄓㄠˊ 睡[著]
˙ㄌㄜ 輪到你[了] 為[了]解決 做[了]不同的
ㄌㄧㄠˇ [了]解 [了]不起 走不[了]
ㄉㄧˋ [地]圖 留在原[地] 目[的]地
ㄔㄨㄥˊ [重]新開始 [重]播
ㄓㄨㄥˋ [重]要 很[重] 會[種]田 [種]小米 猜[中]
ㄕㄨˋ 分[數] [數]量 點[數]
ㄕㄨˇ [數]一數 倒[數]
ㄨㄟˊ 認[為] 成[為] 做完[為]止
ㄨㄟˋ 因[為] [為]什麼 [為]了
ㄉㄡ 大家[都]會
ㄉㄨ [都]蘭 首[都]
˙ㄗ 骰[子] 房[子] 樣[子]
ㄗˇ 棋[子] 女[子] 種[子]
ㄐㄩㄝˊ 傳奇[角]色
ㄐㄧㄠˇ 鹿[角] [角]落
ㄈㄣˋ 部[分]
ㄎㄨㄥˋ [空]位
ㄉㄤˋ [當]成 可以[當]蓋子 可以[當]什麼
ㄆㄥˊ [澎]湖
ㄉㄠˇ 砍[倒]大樹 吹[倒]
˙ㄍㄜ 換[個]地方 找[個]位子
ㄕㄣˇ [沈]老師
ㄍㄨㄢˋ [冠]軍
˙ㄇㄚ 媽[媽]
ㄑㄧˊ 早[期]
ㄨㄟˊ [微]笑 [危]險
ㄒㄧˊ 休[息]
ㄉㄤˇ [檔]案
ㄌㄜˋ [垃]圾
ㄎㄨㄣ 阿[堃]
ㄓㄜˊ 𠮷小[喆]
"""
READ = scripted("""async ([characters, words, texts]) => {
  const { makeReader } = await import("SCRIPTS/shared/zhuyin/readings.js");
  return texts.map(makeReader(characters, words));
}""")


def test_characters_are_read_as_in_taiwan(device, server):
    cases = [
        (re.sub(r"[][]", "", phrase).replace("_", " "), phrase.index("["), reading)
        for reading, *phrases in map(str.split, CASES.strip().splitlines())
        for phrase in phrases
    ]
    page = device()
    page.goto(f"{server.url}/about")
    found = page.evaluate(READ, [CHARACTERS, WORDS, [text for text, _, _ in cases]])
    read = [(text, at, each[at]) for (text, at, _), each in zip(cases, found, strict=True)]
    assert read == cases


def test_the_data_covers_all_common_characters_and_all_our_wording():
    codes = (code for code in range(0xA440, 0xC67F) if 0x40 <= code % 256 <= 0xFE)
    common = {code.to_bytes(2).decode("big5") for code in codes if not 0x7F <= code % 256 <= 0xA0}
    assert len(common) == 5401
    files = [*SOURCE.rglob("*.po"), *SOURCE.rglob("*.toml")]
    ours = re.findall("[\u3400-\u9fff]", "".join(path.read_text("utf-8") for path in files))
    assert common.union(ours) - set("".join(CHARACTERS.values())) == set()


def test_each_line_of_the_word_list_is_well_formed():
    for line in WORDS.splitlines():
        if line and not line.startswith("#"):
            character, reading, *words = line.split(" ")
            assert re.fullmatch("˙[ㄅ-ㄩ]{1,3}|[ㄅ-ㄩ]{1,3}[ˊˇˋ]?", reading), line
            assert all(character in word for word in words), line


def sounds(element):
    return element.locator("zhuyin-sound").evaluate_all(
        "all => all.map(({ dataset }) => dataset.symbols.replaceAll('\\n', '') + dataset.tone)"
    )


def test_zhuyin_loads_on_the_switch_follows_changes_and_leaves_the_text_alone(device, server):
    page = device(locale="zh-TW")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{server.url}/rules")
    banner, title = page.locator(".banner"), page.locator("h1")
    expect(page.get_by_role("button", name="注音")).to_have_attribute("aria-pressed", "false")
    before = (banner.inner_html(), banner.text_content(), banner.aria_snapshot())
    assert not [url for url in asked if "zhuyin" in url]

    page.get_by_role("button", name="注音").tap()
    expect(title.locator("zhuyin-block")).to_have_count(3)
    assert sounds(title) == ["ㄗㄣˇ", "ㄇㄜ˙", "ㄨㄢˊ"]
    assert (banner.text_content(), banner.aria_snapshot()) == before[1:]
    page.get_by_role("button", name="注音").tap()
    expect(page.locator("zhuyin-text")).to_have_count(0)
    assert banner.inner_html() == before[0]

    page.get_by_role("button", name="注音").tap()
    expect(title.locator("zhuyin-block")).to_have_count(3)
    title.evaluate("title => title.replaceChildren(window.kept = new Text('<i>長老'))")
    assert (sounds(title), title.text_content()) == (["ㄓㄤˇ", "ㄌㄠˇ"], "<i>長老")
    page.evaluate("kept.data = '長濱'")
    assert sounds(title) == ["ㄔㄤˊ", "ㄅㄧㄣ"]
    title.evaluate("title => title.dataset.zhuyin = 'off'")
    assert title.inner_html() == "長濱"


def test_a_typed_name_is_left_bare_wherever_it_stands_and_our_own_names_are_read(device, server):
    seats = [{"player": "local", "name": "沈小和"}, {"player": "local", "name": "小銀"}, "easy"]
    made = server.create(seats)
    page = device(locale="zh-TW")
    page.add_init_script("localStorage.setItem('paleolithic:zhuyin', 'true')")
    page.goto(server.host_link)
    page.goto(f"{server.url}/t/{made['id']}")
    prompt = page.locator("#prompt")
    expect(prompt).to_contain_text("沈小和")
    page.wait_for_selector("html.with-zhuyin")
    assert sounds(prompt) and not {"ㄕㄣˇ", "ㄒㄧㄠˇ", "ㄏㄢˋ"} & {*sounds(prompt)}
    prompt.evaluate("(line, text) => { line.textContent = text; }", "沈小和和小銀行動")
    assert sounds(prompt) == ["ㄏㄢˋ", "ㄒㄧㄥˊ", "ㄉㄨㄥˋ"]
    know = scripted(
        "seats => import('SCRIPTS/shared/names.js').then((names) => names.knowNames(seats))"
    )
    prompt.evaluate("(line, text) => { line.textContent = text; }", "熊寶卑南文化3號曾樂")
    page.evaluate(know, [{"name": name} for name in ("熊寶", "卑南文化", "3號", "曾樂")])
    assert len(sounds(prompt)) == len("熊寶卑南文化號")
