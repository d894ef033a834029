from build_scripts import page_types


def test_the_page_s_types_are_those_of_today_s_structs():
    assert page_types.FILE.read_text("utf-8") == page_types.generated(), (
        "run: python3 build_scripts/dev.py types"
    )
