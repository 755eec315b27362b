#!/bin/sh
# Makes or upgrades Temporal's two databases. The SQL_ variables name the server.
set -eu
schemas="${SCHEMAS:-/etc/temporal/schema}/postgresql/v12"

prepare() {
	temporal-sql-tool --database "$1" create-database
	temporal-sql-tool --database "$1" setup-schema --version 0.0
	temporal-sql-tool --database "$1" update-schema --schema-dir "$schemas/$2/versioned"
}

prepare temporal temporal
prepare temporal_visibility visibility
