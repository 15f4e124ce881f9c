"""`lab`: JupyterLab in Turkish on the lessons, with settings of its own."""

import json
import os
import sys
from pathlib import Path
from typing import Any

from tools.console import ROOT, exit_code, say
from tools.stamp import stamp

# Written once, so that what the learner changes in Lab's settings stays changed.
SETTINGS = {
    "translation-extension/plugin": {"locale": "tr_TR"},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"defaultViewers": {"markdown": "Markdown Preview"}},
}
DIRECTORIES = {
    "IPYTHONDIR": "ipython",
    "JUPYTER_CONFIG_DIR": "config",
    "JUPYTER_DATA_DIR": "data",
    "JUPYTER_RUNTIME_DIR": "runtime",
    "JUPYTERLAB_SETTINGS_DIR": "settings",
    "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
}
ERASED = {"text/plain": ""}


def before_save(model: dict[str, Any], **_: object) -> None:
    """Jupytext is about to write both files of the pair, so record that they agree."""
    if model["type"] == "notebook":
        model["content"]["metadata"].get("language_info", {}).pop("version", None)
        for cell in model["content"]["cells"]:
            if "outputs" in cell:  # a finished progress line leaves an empty output behind
                cell["outputs"] = [o for o in cell["outputs"] if o.get("data") != ERASED]
        stamp(model["content"])


def lab(root: Path, *options: str) -> None:
    home = root / ".venv" / "lab"
    os.environ.update({name: str(home / folder) for name, folder in DIRECTORIES.items()})
    os.environ.pop("JUPYTER_CONFIG_PATH", None)
    for plugin, values in SETTINGS.items():
        path = home / "settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values), encoding="utf-8")
    # Lab runs a Node script of its own, which must not inherit our package.json's module type.
    (root / ".venv" / "package.json").write_bytes(b"{}")

    from jupyterlab.labapp import LabApp  # reads the variables above as it is imported

    say("JupyterLab açılıyor. Tarayıcı açılmazsa aşağıdaki adresi kullanın.")
    say("Kapatmak için Ctrl+C'ye basın.")
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={root}",  # the lessons link to pages in book/
            "--FileContentsManager.preferred_dir=lessons",
            "--ServerApp.ip=127.0.0.1",
            "--ServerApp.allow_root=True",  # containers often have no other user
            "--ServerApp.answer_yes=True",
            "--ServerApp.log_level=WARN",
            "--ServerApp.use_redirect_file=False",  # sandboxed browsers cannot read .venv
            "--ServerApp.contents_manager_class=tools.contents.Contents",
            "--ContentsManager.pre_save_hook=tools.lab.before_save",
            "--ContentsManager.hide_globs=jupytext.toml",
            "--ContentsManager.hide_globs=__pycache__",
            "--LabApp.extension_manager=readonly",
            *options,
        ]
    )


if __name__ == "__main__":
    sys.exit(exit_code(lambda: lab(ROOT)))
