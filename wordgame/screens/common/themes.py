"""The themes: one accent, one colour for success, and greys.

Every colour is one of the 256, so that none shifts on a terminal that has no more.
"""

from textual.theme import Theme


def _theme(
    name: str,
    *,
    dark: bool,
    background: str,
    panel: str,
    raised: str,
    line: str,
    muted: str,
    text: str,
    accent: str,
    success: str,
    error: str,
    joker_text: str,
    heat: tuple[str, ...],
    **tiles: tuple[str, str, str],
) -> Theme:
    """Each kind of tile has a face, the face of every other wedge, and a lip.

    `heat` has a colour for each rank below Perfect.
    """
    variables = {"muted": muted, "line": line, "raised": raised, "joker-text": joker_text}
    variables |= {"dark-ink": "#121212", "light-ink": "#ffffff"}
    variables |= {f"heat-{level}": colour for level, colour in enumerate((*heat, accent), 1)}
    greys = {"reversed": ("#4e4e4e", "#3a3a3a", "#303030"), "dimmed": (raised, panel, panel)}
    for role, colours in (tiles | greys).items():
        variables |= zip((role, f"{role}-shade", f"{role}-lip"), colours, strict=True)
    for state in "", "-hover", "-active":
        variables |= {f"scrollbar{state}": line, f"scrollbar-background{state}": background}
    return Theme(
        name,
        dark=dark,
        primary=accent,
        accent=accent,
        success=success,
        error=error,
        warning=accent,
        foreground=text,
        background=background,
        surface=background,
        panel=panel,
        variables=variables,
    )


THEMES = {
    theme.name: theme
    for theme in (
        _theme(
            "dark",
            dark=True,
            background="#121212",
            panel="#262626",
            raised="#3a3a3a",
            line="#585858",
            muted="#9e9e9e",
            text="#eeeeee",
            accent="#ffd75f",
            success="#87d7af",
            error="#ff8787",
            joker_text="#87afff",
            heat=("#5f875f", "#5f8787", "#5faf87", "#87d7af", "#87ffaf", "#d7ffaf"),
            tile=("#ffffd7", "#d7d7af", "#87875f"),
            used=("#87d7af", "#5faf87", "#5f875f"),
            centre=("#ffd75f", "#d7af5f", "#af8700"),
            joker=("#87afff", "#87afff", "#5f5f87"),
        ),
        _theme(
            "light",
            dark=False,
            background="#ffffff",
            panel="#eeeeee",
            raised="#e4e4e4",
            line="#a8a8a8",
            muted="#626262",
            text="#121212",
            accent="#af5f00",
            success="#00875f",
            error="#af0000",
            joker_text="#005faf",
            heat=("#87af87", "#5faf87", "#00af87", "#00875f", "#008700", "#005f00"),
            tile=("#e4e4e4", "#d0d0d0", "#a8a8a8"),
            used=("#87d7af", "#5faf87", "#5f875f"),
            centre=("#ffd75f", "#d7af5f", "#af8700"),
            joker=("#6c6c6c", "#6c6c6c", "#444444"),
        ),
        _theme(
            "high-contrast",
            dark=True,
            background="#000000",
            panel="#262626",
            raised="#3a3a3a",
            line="#bcbcbc",
            muted="#dadada",
            text="#ffffff",
            accent="#ffff00",
            success="#00ffff",
            error="#ffafaf",
            joker_text="#00ffff",
            heat=("#008787", "#00afaf", "#00d7d7", "#00ffff", "#afffff", "#ffffff"),
            tile=("#ffffff", "#c6c6c6", "#808080"),
            used=("#00ffff", "#00d7d7", "#008787"),
            centre=("#ffff00", "#d7d700", "#878700"),
            joker=("#585858", "#585858", "#808080"),
        ),
    )
}


def theme_name(remembered: str) -> str:
    return remembered if remembered in THEMES else next(iter(THEMES))
