# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function installs one thing if it is missing.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1

# Outside the checkout, so that a new clone reuses the tools.
tools="${MINIMAX_LAB_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/minimax-lab}"

say() { printf '==> [%d:%02d] %s\n' $((SECONDS / 60)) $((SECONDS % 60)) "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# from_conda FOLDER PACKAGE...
from_conda() {
  say "Installing ${*:2} from conda-forge"
  micromamba create --quiet --yes --root-prefix "$tools/mamba" --prefix "$tools/$1" --channel conda-forge "${@:2}" >&2
}

from_debian() {
  have apt-get || fail "install these with your package manager, then run this again: $*"
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  say "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

have_wasm_target() {
  have rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]
}

# Where rustup cannot reach its server it hangs, so it gets a time limit if there is another route.
add_wasm_target() {
  have rustup || return 1
  say "Adding Rust's WASM target"
  if have micromamba && have timeout; then
    timeout 25 rustup target add wasm32-unknown-unknown 2>/dev/null
  else
    rustup target add wasm32-unknown-unknown
  fi
}

need_wasm_rust() {
  if [ ! -x "$tools/rust/bin/cargo" ] && ! have_wasm_target && ! add_wasm_target; then
    have micromamba || fail "Rust with its WASM target is needed. Install rustup (https://rustup.rs) or micromamba."
    from_conda rust rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
  fi
  PATH="$tools/rust/bin:$PATH"
}

need_trunk() {
  PATH="$tools/trunk/bin:$PATH"
  have trunk && return
  if have micromamba; then
    from_conda trunk trunk=0.21.14
  else
    say "Building Trunk (several minutes, once)"
    cargo install --quiet --locked trunk --version 0.21.14 --root "$tools/trunk"
  fi
}

# The command must be the very version of the crate in Cargo.lock.
need_wasm_bindgen() {
  local version
  version=$(awk -F'"' '$2 == "wasm-bindgen" && /^name/ { getline; print $2 }' Cargo.lock)
  PATH="$tools/wasm-bindgen-$version/bin:$PATH"
  have wasm-bindgen && [ "$(wasm-bindgen --version)" = "wasm-bindgen $version" ] && return
  say "Building wasm-bindgen $version (about two minutes, once)"
  cargo install --quiet wasm-bindgen-cli --version "$version" --debug --bin wasm-bindgen \
    --root "$tools/wasm-bindgen-$version"
}

need_binaryen() {
  PATH="$tools/binaryen/bin:$PATH"
  have wasm-opt && return
  if have micromamba; then from_conda binaryen binaryen=121; else from_debian binaryen; fi
}

need_web_toolchain() {
  need_wasm_rust
  need_trunk
  need_wasm_bindgen
  # Offline, Trunk downloads no tools. It passes --offline on to cargo too, so the crates must be here first.
  cargo fetch --quiet --locked
  export TRUNK_OFFLINE=true
  # Trunk takes only "true" and "false", though the convention is any text.
  [ -z "${NO_COLOR:-}" ] || export NO_COLOR=true
  export CARGO_TARGET_DIR="$PWD/target/web"
}

need_npm() {
  PATH="$tools/node/bin:$PATH"
  have npm && return
  if have micromamba; then from_conda node nodejs=22; else from_debian nodejs npm; fi
}

# need_packages FOLDER WHAT. The folder's lock file pins each package by version and hash.
need_packages() {
  need_npm
  [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] && return
  say "Installing $2"
  (cd "$1" && npm ci --silent --no-audit --no-fund)
}

need_node() {
  PATH="$PWD/tests/browser/node_modules/.bin:$PATH"
  need_packages tests/browser "the browser tests' packages"
}

# The Code view's editor and Python. src/site/code_files.rs puts them in the site.
need_code_files() {
  need_packages assets/code "CodeMirror and Pyodide"
  assets/code/node_modules/.bin/esbuild assets/code/tools.js --bundle --minify --format=esm --log-level=warning \
    --outfile=target/code-tools.js
}

# from_pip FOLDER PACKAGE...
from_pip() {
  say "Installing ${*:2} with pip"
  python3 -c 'import ensurepip' 2>/dev/null || from_debian python3-venv
  python3 -m venv "$tools/$1"
  "$tools/$1/bin/pip" install --quiet "${@:2}"
}

need_python_linters() {
  PATH="$tools/python-linters/bin:$PATH"
  have ruff && have mypy && return
  from_pip python-linters ruff==0.17.8 mypy==2.5.0
}

need_maturin() {
  PATH="$tools/maturin/bin:$PATH"
  have maturin || from_pip maturin maturin==1.17.3
}

# need_programs COMMAND:DEBIAN_PACKAGE...
need_programs() {
  local pair missing=()
  for pair in "$@"; do have "${pair%%:*}" || missing+=("${pair#*:}"); done
  [ ${#missing[@]} = 0 ] || from_debian "${missing[@]}"
}

# For packages that are not one command. Without dpkg, a test that lacks one names what it could not run.
need_debian_packages() {
  have dpkg-query || return 0
  local package missing=()
  for package in "$@"; do
    [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} = 0 ] || from_debian "${missing[@]}"
}

# Firefox and WebKit, with their WebDriver servers.
need_other_browsers() {
  have firefox || need_programs firefox-esr:firefox-esr
  need_programs WebKitWebDriver:webkit2gtk-driver xvfb-run:xvfb xauth:xauth
  PATH="$tools/geckodriver/bin:$PATH"
  have geckodriver && return
  if have micromamba; then
    from_conda geckodriver geckodriver
  else
    say "Building geckodriver (a few minutes, once)"
    cargo install --quiet --locked --debug geckodriver --root "$tools/geckodriver"
  fi
}

need_actionlint() {
  PATH="$tools/actionlint/bin:$PATH"
  have actionlint && return
  if have micromamba; then
    from_conda actionlint actionlint
  else
    local version=1.7.7
    say "Downloading actionlint $version"
    mkdir -p "$tools/actionlint/bin"
    curl --fail --silent --show-error --location --connect-timeout 15 \
      "https://github.com/rhysd/actionlint/releases/download/v$version/actionlint_${version}_linux_$(dpkg --print-architecture).tar.gz" |
      tar -xz -C "$tools/actionlint/bin" actionlint
  fi
}
