#!/usr/bin/env bash
# Makes a Debian image with Python under the given name, for building with no image registry.
# Needs root, debootstrap and buildah.
set -euo pipefail
name=$1
buildah() { command buildah --storage-driver vfs "$@"; }

buildah inspect --type image "$name" >/dev/null 2>&1 && exit 0

container=$(buildah from scratch)
trap 'buildah rm "$container" >/dev/null' EXIT
root=$(buildah mount "$container")
debootstrap --variant=minbase --include=python3,python3-venv,ca-certificates bookworm "$root" >/dev/null
rm -rf "$root"/var/cache/apt/archives/*.deb "$root"/var/lib/apt/lists/*
# Trust what this machine trusts, in case it reaches packages through a proxy.
cp /etc/ssl/certs/ca-certificates.crt "$root/etc/ssl/certs/"
buildah config --env PIP_CERT=/etc/ssl/certs/ca-certificates.crt "$container"
buildah commit --quiet "$container" "$name"
