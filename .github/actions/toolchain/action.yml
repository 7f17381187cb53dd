name: Toolchain
description: Gives build.sh what it cannot fetch itself, and keeps what it fetches between runs.
runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
    - uses: actions/cache@v4
      with:
        path: ~/.cache/towers-and-tours
        key: toolchain-${{ hashFiles('scripts/*.sh') }}
    # In a container the checkout belongs to another user.
    - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      shell: bash
