"""How a server is set up."""

import os
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, make_url

DATABASE_FILE = "companion.sqlite3"


@dataclass(frozen=True)
class Options:
    data: str | None = None
    database: str | None = None
    host: str | None = None
    port: int | None = None
    hosted: bool = False
    invite_only: bool = False
    public_url: str | None = None
    trusted_proxy: str | None = None

    @classmethod
    def from_environment(cls) -> "Options":
        given: dict[str, Any] = {}
        for option in fields(cls):
            if text := os.environ.get(f"COMPANION_{option.name.upper()}"):
                is_flag = option.default is False
                given[option.name] = text.lower() in ("1", "true", "yes", "on") if is_flag else text
        if "port" in given:
            given["port"] = int(given["port"])
        return cls(**given)

    @property
    def data_folder(self) -> Path:
        return Path(self.data).expanduser().resolve() if self.data else user_data_path("companion", False)

    @property
    def database_url(self) -> URL:
        if not self.database:
            return URL.create("sqlite", database=str(self.data_folder / DATABASE_FILE))
        url = make_url(self.database)
        return (
            url.set(drivername="postgresql+psycopg") if url.drivername in ("postgres", "postgresql") else url
        )
