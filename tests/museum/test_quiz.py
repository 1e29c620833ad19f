"""The question bank, and a table's five questions."""

from collections import Counter

import pytest

from paleolithic.museum import exhibits
from paleolithic.museum.exhibits import read_texts
from paleolithic.museum.quiz import pick_questions, question_bank

CARDS = [each.id for each in exhibits("artifact") + exhibits("village")]


def right_choice(question):
    return next(choice for choice in question.choices if choice.id == question.answer)


def test_every_card_has_a_question():
    assert {question.about.id for question in question_bank().values()} >= set(CARDS)


def test_each_question_has_pictures_both_languages_and_the_answer_of_its_file():
    for question in question_bank().values():
        assert question.drawing or all(choice.drawing for choice in question.choices)
        labels = [choice.label for choice in question.choices]
        for language in ("zh-TW", "en"):
            assert question.ask[language]
            assert question.explanation[language]
            assert len({label[language] for label in labels}) == 3
        entry = read_texts("quiz")[question.id]
        assert right_choice(question).label == entry.get("right", question.about.name)


def test_neither_a_choice_s_id_nor_its_place_gives_the_answer_away():
    by_id = Counter(question.answer for question in question_bank().values())
    by_place = Counter(
        question.choices.index(right_choice(question))
        for seed in range(40)
        for question in pick_questions(CARDS, seed)
    )
    for counts in (by_id, by_place):
        assert len(counts) == 3
        assert max(counts.values()) < counts.total() * 0.6


@pytest.mark.parametrize(
    ("crafted", "about_cards"),
    [([], 0), (["home-made", "beinan", "3"], 0), (["well", "red-jar", "well"], 2), (CARDS[:9], 4)],
)
def test_a_table_gets_five_questions_led_by_what_it_crafted(crafted, about_cards):
    questions = pick_questions(crafted, seed=7)
    assert len({question.id for question in questions}) == 5
    cards = [each.about.id for each in questions if each.about.kind in ("artifact", "village")]
    assert len(cards) == about_cards
    assert set(cards) <= set(crafted)


def test_the_seed_alone_decides_the_quiz():
    assert pick_questions(CARDS, "table-1") == pick_questions(reversed(CARDS), "table-1")
    assert pick_questions(CARDS, "table-1") != pick_questions(CARDS, "table-2")
