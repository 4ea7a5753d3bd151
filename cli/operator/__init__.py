"""`flipledger operator`, which calls the routes for staff from a shell."""

from cyclopts import App

from flipledger.cli.operator import backend, competitions, service, staff, support

operator = App(name="operator", help="Act on a running service. Every action is logged.")
for _module in service, support, backend, competitions, staff:
    operator.command(_module.commands, name="*")
