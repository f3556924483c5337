# shellcheck shell=bash
# Finds or installs the tools that ./dev needs. What the user already has always comes first.

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/mexlab
CONDA=$(command -v micromamba || command -v mamba || command -v conda || true)

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }
fail() {
  echo "error: $*" >&2
  exit 1
}

# Puts a conda-forge environment on the PATH, creating it the first time.
use_conda() {
  local prefix=$CACHE/$1
  shift
  if [[ ! -e $prefix/.complete ]]; then
    say "Installing $* from conda-forge into $prefix"
    rm -rf "$prefix"
    "$CONDA" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
    touch "$prefix/.complete"
  fi
  PATH=$prefix/bin:$PATH
}

apt_install() {
  local as_root=(env)
  [[ $(id -u) == 0 ]] || as_root=(sudo env)
  say "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

# need_program COMMAND CONDA_PACKAGE APT_PACKAGE...
# Conda comes first where apt would need a password.
need_program() {
  local program=$1 package=$2
  shift 2
  if have "$program"; then
    return
  elif have apt-get && [[ $(id -u) == 0 || -z $CONDA ]]; then
    apt_install "$@"
  elif [[ -n $CONDA ]]; then
    use_conda "$package" "$package"
  else
    fail "$program is missing. Install it, then run this again."
  fi
}

# cargo_tool COMMAND CRATE VERSION [OPTION...]
cargo_tool() {
  local root=$CACHE/$1-$3
  if [[ ! -x $root/bin/$1 ]]; then
    say "Building $1 $3 into $root. This takes a few minutes, once."
    cargo install "$2" --version "$3" --bin "$1" --root "$root" "${@:4}"
  fi
  PATH=$root/bin:$PATH
}

have_wasm_target() {
  have rustc && [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]]
}

need_wasm_tools() {
  need_program cc c-compiler build-essential
  if have_wasm_target && have trunk; then
    :
  elif [[ -n $CONDA ]]; then
    use_conda "rust-$RUST_VERSION" "rust=$RUST_VERSION" "rust-std-wasm32-unknown-unknown=$RUST_VERSION" \
      "trunk=$TRUNK_VERSION" binaryen
  elif have rustup; then
    say "Adding the wasm target with rustup"
    rustup target add wasm32-unknown-unknown
    rustup component add clippy rustfmt
    have trunk || cargo_tool trunk trunk "$TRUNK_VERSION" --locked
  else
    fail "Rust is missing. Install rustup (https://rustup.rs) or micromamba, then run this again."
  fi

  # The program must be of the same version as the crate.
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
    cargo_tool wasm-bindgen wasm-bindgen-cli "$version"
  fi
  # Debian's Node is older than the test packages allow.
  if ! have node && [[ -n $CONDA ]]; then use_conda nodejs nodejs; fi
  have node || fail "Node 20.19 or later is missing. Install it, then run this again."
}

need_packages() {
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    say "Installing the test packages"
    npm ci --loglevel error
  fi
}

need_browsers() {
  local name
  # The headless shell opens a page several times as fast as the whole browser.
  for name in chromium-headless-shell chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    CHROMIUM=${CHROMIUM:-$(command -v "$name" || true)}
  done
  if [[ -z $CHROMIUM ]]; then
    # Ubuntu's chromium package is only a pointer to a snap.
    if grep -qs '^ID=debian' /etc/os-release; then
      apt_install chromium-headless-shell fonts-dejavu-core fonts-noto-cjk
      CHROMIUM=$(command -v chromium-headless-shell)
    else
      say "Installing Playwright's own Chromium"
      npx playwright install --with-deps chromium
    fi
  fi
  export CHROMIUM
}

# The oldest Firefox that Mexlab runs in, and WebKit. Each is driven over WebDriver.
need_other_browsers() {
  [[ -n $CONDA ]] || fail "The tests need Firefox 115, which comes from conda-forge. Install micromamba."
  use_conda firefox-115 firefox=115 geckodriver
  export FIREFOX=$CACHE/firefox-115/bin/FirefoxApp/firefox
  if have apt-get && ! { have WebKitWebDriver && have xvfb-run && ldconfig -p | grep -q dbus-glib; }; then
    apt_install libdbus-glib-1-2 webkit2gtk-driver xvfb xauth
  fi
}

need_tikz() {
  if ! have pdflatex || ! kpsewhich tikz.sty lmodern.sty >/dev/null; then
    have apt-get || fail "The tests compile TikZ. Install a LaTeX that has it, then run this again."
    apt_install texlive-latex-base texlive-pictures lmodern
  fi
}

# use_python NAME REQUIREMENT... puts a virtual environment on the PATH, creating it the first time.
use_python() {
  local prefix
  prefix=$CACHE/$1-$(cksum <<<"$*" | cut -d ' ' -f 1)
  shift
  if [[ ! -e $prefix/.complete ]]; then
    need_program python3 python python3
    if ! python3 -c "import ensurepip" 2>/dev/null && have apt-get; then apt_install python3-venv; fi
    say "Installing $* from PyPI into $prefix"
    python3 -m venv --clear "$prefix"
    "$prefix/bin/pip" install --quiet --disable-pip-version-check "$@"
    touch "$prefix/.complete"
  fi
  PATH=$prefix/bin:$PATH
}

need_python_checks() { use_python checks "ruff==0.17.*" "mypy==2.5.*" "pytest==9.*"; }
need_python_packaging() { use_python packaging "maturin==1.*" "jupyterlab==4.*"; }
