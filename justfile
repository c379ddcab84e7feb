# Run inside an environment made with: pip install -r requirements.lock -e .

# Every check
default: lint test

lint:
    ruff check
    ruff format --check
    mypy
    sqlfluff lint sql

test *options:
    PVDUCK_SLOW_TESTS=1 pytest -n auto {{ options }}

format:
    ruff check --fix
    ruff format
    sqlfluff fix sql

# Write docs/cli.md and docs/sql.md
docs:
    python docs/generate.py

# Time every command against its peers, at so many million tokens
bench *millions="1 10 100":
    python -m benchmarks.scale results {{ millions }}

# Print the tables of docs/evaluation.md
figures:
    python -m benchmarks.papers results
    python -m benchmarks.fit results --human
    python -m benchmarks.fit_context results --human
    python -m benchmarks.fit_projection results
    python -m benchmarks.accuracy
    python -m benchmarks.uses
    python -m benchmarks.fit_marks results

# Fit the weights of selection and transparency again
fit:
    python -m benchmarks.fit results --write
    python -m benchmarks.fit_marks results --write
    python -m benchmarks.fit_context results --write

# Pin every dependency, for CI and for development. pip adds what its build of torch needs for a GPU
lock:
    uv pip compile pyproject.toml --all-extras --group dev --group bench --universal \
        --python-version 3.11 --no-header --no-annotate --quiet -o requirements.lock
    sed -i -E '/^(nvidia-|cuda-|triton=)/d' requirements.lock
