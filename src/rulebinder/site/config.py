"""The settings in `mkdocs.yml`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mkdocs.config import config_options as option
from mkdocs.config import load_config
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import ConfigurationError

from rulebinder.history.git import way_from_repository
from rulebinder.render.pages.entry import Repository


class PluginConfig(Config):  # type: ignore[no-untyped-call]
    rollers = option.Type(bool, default=True)
    pyodide = option.Optional(option.Dir(exists=True))
    pdf = option.Type(bool, default=True)
    fonts = option.ListOfItems(option.FilesystemObject(exists=True), default=[])
    branch = option.Type(str, default="main")


@dataclass(frozen=True)
class Settings:
    root: Path
    site_name: str
    site_url: str
    language: str
    repository: Repository | None
    rollers: bool
    pyodide: Path | None
    pdf: bool
    fonts: tuple[Path, ...]


def settings_of(config: MkDocsConfig) -> Settings:
    own: PluginConfig = config.plugins["rulebinder"].config
    repository = (config.repo_url or "").rstrip("/").removesuffix(".git")
    root = Path(config.config_file_path).resolve().parent
    folder = way_from_repository(root) or ""
    return Settings(
        root=root,
        site_name=config.site_name,
        site_url=config.site_url or "",
        language=config.theme.get("language") or "en",
        repository=Repository(repository, own.branch, folder) if repository else None,
        rollers=own.rollers,
        pyodide=Path(own.pyodide) if own.pyodide else None,
        pdf=own.pdf,
        fonts=tuple(map(Path, own.fonts)),
    )


def refuse_published(root: Path, output: Path) -> None:
    """For an output with secrets, as the site's folder and `docs/` are published whole."""
    if not (root / "mkdocs.yml").is_file():
        return
    config, output = read_config(root), output.resolve()
    for public in (Path(config.site_dir).resolve(), Path(config.docs_dir).resolve()):
        if output.is_relative_to(public) or public.is_relative_to(output):
            raise ConfigurationError(f"{public} is for the players' site. Put the GM's elsewhere.")


def read_config(root: Path, **overrides: Any) -> MkDocsConfig:
    """Raises click exceptions, as MkDocs' own errors are."""
    path = root / "mkdocs.yml"
    if not path.is_file():
        raise ConfigurationError(
            "there is no mkdocs.yml here. Go to a site's folder, or make one: rulebinder init DIR"
        )
    config = load_config(str(path), **overrides)
    if "rulebinder" not in config.plugins:
        raise ConfigurationError('mkdocs.yml does not list "rulebinder" under "plugins"')
    return config
