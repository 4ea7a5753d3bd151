"""Read-only access to the embedded database, for analysts.

The database's socket trusts anybody who can reach it, so it stays private. Analysts get a TCP port
on the loopback interface, which admits only their role, and only with its password.
"""

import asyncio
import os
import re
import secrets
from pathlib import Path

import asyncpg

# The views admit the role that is named after their database.
_ROLE = "postgres_analyst"
ADDRESS = "127.0.0.1"
URL_FILE = "analyst.url"
# Half of the connections that the embedded database keeps for people and their tools.
_CONNECTIONS = 10

# In the format of pg_hba.conf. The first two lines are what initdb sets up for the socket.
CLIENT_RULES = f"""\
local all all trust
local replication all trust
host postgres {_ROLE} {ADDRESS}/32 scram-sha-256
"""

# By default any role may fill the disk with temporary tables and large objects, and take the
# advisory locks that a node waits for. The node itself is a superuser, and loses nothing.
_LIMITS = f"""
ALTER ROLE {_ROLE} SET temp_file_limit = '2GB';
ALTER ROLE {_ROLE} SET idle_in_transaction_session_timeout = '1min';
REVOKE TEMPORARY ON DATABASE postgres FROM PUBLIC;
DO $$ BEGIN
    EXECUTE (SELECT format('REVOKE EXECUTE ON FUNCTION %s FROM PUBLIC',
                           string_agg(oid::regprocedure::text, ', '))
             FROM pg_proc WHERE proname ~ '^(pg_(try_)?advisory_|lo_creat|lo_from_bytea)');
END $$
"""


def admit_analyst(superuser_url: str, port: int, file: Path) -> None:
    """Make the role if need be, and write its URL to `file`, keeping any password that is there."""
    kept = file.exists() and re.search(r":([0-9a-f]{48})@", file.read_text(errors="replace"))
    password = kept[1] if kept else secrets.token_hex(24)
    asyncio.run(_set_up_role(superuser_url, password))
    with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as opened:
        opened.write(f"postgresql://{_ROLE}:{password}@{ADDRESS}:{port}/postgres\n")


async def _set_up_role(superuser_url: str, password: str) -> None:
    db = await asyncpg.connect(superuser_url)
    try:
        verb = "ALTER" if await db.fetchval("SELECT to_regrole($1)::text", _ROLE) else "CREATE"
        # A schema that was made afresh for a restore has lost the grant.
        await db.execute(
            f"""{verb} ROLE {_ROLE} LOGIN PASSWORD '{password}' CONNECTION LIMIT {_CONNECTIONS};
                GRANT USAGE ON SCHEMA public TO PUBLIC;
                {_LIMITS}"""
        )
    finally:
        await db.close()
