"""The mechanics, one to a module. Each changes the `Table` in place; `turns` drives them."""
