# shellcheck shell=bash
# Sourced by the other scripts: moves to the repository's root, installs packages and builds.
# shellcheck disable=SC2034 # Each script uses only some of the lists.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# Debian's and Ubuntu's names.
build_packages=(
    gcc libc6-dev cmake ninja-build pkg-config
    libvulkan-dev glslang-tools spirv-tools spirv-headers
    libexpat1-dev zlib1g-dev libpng-dev libjpeg-dev libwebp-dev libgif-dev libisal-dev
    libfreetype-dev libharfbuzz-dev libfribidi-dev libunibreak-dev libutf8proc-dev libfontconfig-dev
    libglfw3-dev
)
test_packages=(
    libcmocka-dev g++ locales mesa-vulkan-drivers libsdl2-dev libx11-dev xvfb xdotool
    chromium python3-pil imagemagick parallel libvips-tools
)

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        sudo "$@"
    fi
}

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. If the build fails, install your system's equivalents of:"
        printf '  %s\n' "$@"
        return
    fi
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]} > 0)); then
        echo "Installing: ${missing[*]}"
        as_root apt-get update --quiet
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install --quiet --yes --no-install-recommends "${missing[@]}"
    fi
}
