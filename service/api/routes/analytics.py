"""The tables that `flipledger export` reads."""

from flipledger.events.database import Pool
from flipledger.service.api.access import Access
from flipledger.service.api.routing import Routes
from flipledger.service.log import Sequencer
from flipledger.service.operations import analytics

routes = Routes("Auditors")


@routes.get("/v1/audit/tables", Access.AUDITOR)
async def get_tables(pool: Pool, sequencer: Sequencer) -> analytics.AnalyticsTables:
    """List the analytics tables, with their columns and the position up to which rows are final."""
    return await analytics.analytics_tables(pool, sequencer)


@routes.get("/v1/audit/tables/{table}", Access.AUDITOR)
async def list_rows(
    pool: Pool, table: analytics.TableName, query: analytics.RowsPage
) -> analytics.AnalyticsRows:
    """List a table's rows with a `position` from `start` up to, but not including, `end`."""
    return await analytics.analytics_rows(pool, table, query)
