"""The themes. Every colour is one of the 256, so that none shifts on a terminal with no more."""

from textual.theme import Theme


def _theme(
    name: str,
    *,
    dark: bool,
    background: str,
    bar: str,
    text: str,
    muted: str,
    line: str,
    accent: str,
    good: str,
    bad: str,
    **board: str,
) -> Theme:
    scrollbar = dict.fromkeys(["scrollbar", "scrollbar-hover", "scrollbar-active"], muted)
    track = {f"scrollbar-background{state}": bar for state in ("", "-hover", "-active")}
    return Theme(
        name,
        dark=dark,
        primary=accent,
        accent=accent,
        success=good,
        error=bad,
        warning=accent,
        foreground=text,
        background=background,
        surface=background,
        panel=bar,
        variables={"muted": muted, "line": line, **board, **scrollbar, **track},
    )


THEMES = {
    theme.name: theme
    for theme in (
        _theme(
            "dark",
            dark=True,
            background="#121212",
            bar="#303030",
            text="#eeeeee",
            muted="#a8a8a8",
            line="#585858",
            accent="#ffd75f",
            good="#5fd7af",
            bad="#ff8787",
            disc="#005f5f",
            rim="#008787",
            tile="#ffffd7",
            used="#87ffaf",
            centre="#ffaf00",
            joker="#d7afff",
        ),
        _theme(
            "light",
            dark=False,
            background="#ffffff",
            bar="#e4e4e4",
            text="#121212",
            muted="#585858",
            line="#949494",
            accent="#005f87",
            good="#005f00",
            bad="#af0000",
            disc="#5f87af",
            rim="#005f87",
            tile="#ffd7af",
            used="#87ffaf",
            centre="#ffaf00",
            joker="#d7afff",
        ),
        _theme(
            "high-contrast",
            dark=True,
            background="#000000",
            bar="#262626",
            text="#ffffff",
            muted="#dadada",
            line="#ffffff",
            accent="#ffff00",
            good="#00ff87",
            bad="#ffafaf",
            disc="#000000",
            rim="#8a8a8a",
            tile="#ffffff",
            used="#00ffff",
            centre="#ffff00",
            joker="#ffafff",
        ),
    )
}


def theme_name(remembered: str) -> str:
    return remembered if remembered in THEMES else next(iter(THEMES))
