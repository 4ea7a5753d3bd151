-- The witnesses that the settings name, each with the latest checkpoint that it cosigned.
CREATE TABLE witnesses (
    key text PRIMARY KEY,
    -- When it is next asked. A node that is asking it holds this in the future.
    due_ms bigint NOT NULL,
    -- When it last cosigned or, until it has, when it was first asked.
    since_ms bigint NOT NULL,
    note text,
    -- Why the last request got no cosignature.
    problem text
);
