import re

import pytest


def words(text):
    return set(text.split())


@pytest.mark.parametrize("name", ["accepted", "standard", "easy", "s-forms", "offensive"])
def test_a_list_is_sorted_unique_lower_case_lines(data_folder, name):
    *lines, after_last = (data_folder / f"{name}.txt").read_bytes().split(b"\n")
    assert after_last == b""
    assert lines == sorted(set(lines))
    assert all(line.isalpha() and line.islower() for line in lines)


def test_the_lists_nest(accepted, standard, easy, s_forms, offensive):
    assert easy < standard < accepted - offensive
    assert s_forms < accepted
    assert len(easy) > 9_000
    assert len(standard) > 30_000


@pytest.mark.parametrize("name", ["newspaper.tsv", "hive.tsv"])
def test_published_solutions_are_accepted(data_folder, accepted, name):
    path = data_folder.parents[2] / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"{name} is other people's data and is not in this checkout")
    rows = path.read_text(encoding="utf-8").splitlines()
    published = [word for row in rows for word in row.split("\t")[2].split()]
    refused = [word for word in published if word not in accepted]
    assert len(refused) <= len(published) / 100, refused
    assert published


@pytest.mark.parametrize(
    "real",
    [
        "a i o mix nth psst cwm china qi za xu ok ew el hm mm",
        "plat ling bio doona col cos maths intro",
        "acai wifi selfie selfies emoji emojis vape vaped vaping unfriended podcasting",
        "color colour realize realise tire tyre jail gaol weaponize weaponise toonie arvo",
        "storylines renewables backdoors jumpstarted glitched modded vibing reblogged",
        "admin stat vocab therm elven bruschetta tagine gouda campervan craic",
    ],
    ids=["short", "filed elsewhere", "recent", "dialects", "inflections", "everyday"],
)
def test_real_words_are_accepted(accepted, real):
    assert words(real) - accepted == set()


TODAYS_WORDS = {
    "food": "rotini pepita pepitas chimichurri negroni taquito snickerdoodle spork",
    "computing": "captcha doxx ungroup autofill overclock scrollbar permalink darknet",
    "sport": "kettlebell hatha vinyasa lineout kickflip cyclocross threepeat",
    "games": "meeple larp hitbox foosball mancala roguelike",
    "informal": "itty anyhoo guilted welp yeesh thingie vacay judgy",
    "fashion": "lookbook pleather balayage unibrow durag bootcut",
    "health": "empath norovirus comorbid neurotypical perimenopause",
    "work": "noncompete timesheet chargeback shrinkflation reskill",
    "media": "romcom reggaeton mockumentary telenovela retcon longlist",
    "affixes": "unhear declutter regift prefill nonstate misgender overdeliver wipeable fudgy",
    "their forms": "unhid retconned shadowbanning rescanned missold direwolves fudgier tokenise",
}


@pytest.mark.parametrize("kind", TODAYS_WORDS)
def test_todays_words_are_accepted(accepted, kind):
    assert words(TODAYS_WORDS[kind]) - accepted == set()


def test_a_rare_word_keeps_its_plural_when_it_is_given_a_definition(accepted):
    assert words("alap alaps darg dargs whare whares") <= accepted


def test_a_word_listed_as_is_gets_no_regular_inflections(accepted):
    assert words("kidswear unhide retcon cutman direwolf missell") <= accepted
    assert words("kidswears unhided retconed cutmans direwolfs misselled") & accepted == set()


@pytest.mark.parametrize(
    "junk",
    [
        "b x z ls rs",
        "kb mb km kg mph dept govt etc approx",
        "ii iv xiv xxviii xlviii",
        "london paris portman canada james einstein spaining",
        "aswell belive thankyou thats dont",
        "sheeps teeths hitted unseed coulds gonnaed rebloged",
    ],
    ids=["letters", "abbreviations", "numerals", "names", "misspellings", "false inflections"],
)
def test_junk_is_refused(accepted, junk):
    assert words(junk) & accepted == set()


@pytest.mark.parametrize(
    "unfair",
    [
        "apter weer rifer vireo nacre raster skein garret mete pas",
        "riper shanked gigging toeing",
        "terry troy john",
        "color colour center centre gray grey",
    ],
    ids=["obscure", "awkward", "names", "one dialect"],
)
def test_unfair_words_are_only_bonus_words(accepted, standard, unfair):
    assert words(unfair) <= accepted - standard


def test_everyday_words_are_standard(standard, easy):
    assert words("selfie emoji meme sushi kebab online selfies") <= standard
    assert words("tram trams mart atop donut physics meerkat seatbelt") <= standard
    assert words("house water cats sofa sofas loaf oven spoon giggle dragons online") <= easy


def test_harder_words_are_standard_but_not_easy(standard, easy):
    assert words("inter axiom ergo parse insofar meerkat") <= standard - easy


def test_easy_asks_for_nothing_unfit_for_a_child(standard, easy):
    unfit = "abortion lust virgin virgins torture murdered killing drunk beers cigarette idiot"
    assert words(unfit) <= standard - easy
    assert words("ally skill drink smoke love") <= easy


def test_a_plural_goes_with_its_singular_unless_it_is_the_usual_form(standard):
    assert words("tern terns alga barrack antic") & standard == set()
    assert words("algae barracks antics") <= standard


def test_forms_in_s(accepted, s_forms):
    assert words("boxes knives does has bases oats crises selfies") <= s_forms
    lookalikes = words("news chess bias lens yes physics species always his chaos princess towards")
    assert lookalikes <= accepted - s_forms
    assert all(word.endswith("s") for word in s_forms)


def test_offensive_words_are_flagged_with_inflections_and_compounds(offensive):
    assert words("shit shits shitty bullshit fucked motherfuckers wogs gypped dykes") <= offensive
    assert words("faggier chinkiest shvartzes ponces tosspots") <= offensive
    assert words("nitchie nitchies heil fuhrer fuehrers muntu woofter douchebags") <= offensive


def test_of_the_body_only_the_genitals_and_anus_are_flagged(accepted, offensive):
    flagged = "penis vagina vulva labia testicle testes foreskin genital genitalia phallic anus"
    assert words(flagged) <= offensive
    assert words("breast nipple buttock rectum uterus ovary prostate groin") <= accepted - offensive


def test_innocent_words_are_not_flagged(accepted, offensive):
    innocent = words(
        "welfare kumquat oregano taco pudding cunning spices assess class cocktail grape "
        "therapist snigger titter shiitake mishit analysis raccoon "
        "boonies twinkie willies pouf puss cornhole shishito"
    )
    assert innocent <= accepted - offensive


def test_the_credits_quote_the_ukacd_notice_whole(data_folder):
    licence = (data_folder.parent / "licences" / "scowl.txt").read_text(encoding="utf-8")
    notice = re.search(r"Copyright \(c\) J Ross Beresford.*?as possible\.", licence, re.DOTALL)
    credits = (data_folder.parent / "CREDITS.md").read_text(encoding="utf-8").replace(">", "")
    assert " ".join(notice.group().split()) in " ".join(credits.split())


def test_the_lists_are_rebuilt_after_a_correction(data_folder, accepted, standard, offensive):
    def section(file_name, heading):
        text = (data_folder.parents[1] / "corrections" / "en" / file_name).read_text(
            encoding="utf-8"
        )
        body = re.sub("#.*", "", text).split(f"[{heading}]")[1]
        return words(body.partition("[")[0])

    assert section("add.txt", "noun") - accepted == set()
    assert section("remove.txt", "with inflections") & accepted == set()
    assert section("levels.txt", "bonus") & standard == set()
    assert section("offensive.txt", "offensive") - offensive == set()
