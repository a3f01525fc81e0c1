#!/usr/bin/env bash
# Installs Wenmai in each of the ways that the docs give for Linux, and runs
# both programs as a user who has no checkout, no Go and no fonts.
. packaging/common.sh

sudo=()
[ "$(id -u)" -eq 0 ] || sudo=(sudo)
module=$(go list -m)
module_cache=$(go env GOMODCACHE)
deb=$PWD/dist/wenmai_${VERSION}_$(dpkg --print-architecture).deb
archive=wenmai-$VERSION-linux-$(go env GOARCH)

if dpkg-query --show --showformat '${db:Status-Status}' wenmai 2>/dev/null | grep -qx installed; then
	echo "This test installs and removes the wenmai package. Remove your own copy first." >&2
	exit 1
fi

revision=
clean_up() {
	"${sudo[@]}" dpkg --purge wenmai >/dev/null 2>&1 || true
	if [ -n "$revision" ]; then
		# The revision is this run's own, so nothing else in the cache matches.
		"${sudo[@]}" rm -rf "$module_cache/$module"@*-"$revision" "$module_cache/cache/download/$module"/@v/*-"$revision".*
		sed -i "/-$revision\$/d" "$module_cache/cache/download/$module/@v/list" 2>/dev/null || true
		for clone in "$module_cache"/cache/vcs/*/; do
			if git --git-dir "$clone" cat-file -e "$revision" 2>/dev/null; then rm -rf "$clone" "${clone%/}".{info,lock}; fi
		done
	fi
	"${sudo[@]}" rm -rf "$stage"
}
trap clean_up EXIT

chmod 755 "$stage"
go test -c -o "$stage/smoke.test" .
cp -R assets/sample packaging/linux/main-job.sh "$stage"

# run_main_job runs the programs in the given folder as the user nobody, in a
# mount namespace where whatever a user would lack is an empty folder.
run_main_job() {
	local home=$stage/用户
	"${sudo[@]}" rm -rf "$home"
	"${sudo[@]}" install -d -o nobody "$home"
	# shellcheck disable=SC2016 # The inner shell expands its own arguments.
	"${sudo[@]}" unshare --mount sh -euc '
		home=$1 programs=$2
		shift 2
		cd "$home"
		for folder; do
			if [ -d "$folder" ]; then mount -t tmpfs -o mode=1777 empty "$folder"; fi
		done
		mkdir -p -m 1777 /tmp/.X11-unix
		exec setpriv --reuid nobody --regid nogroup --clear-groups \
			env -i HOME="$home" LANG=C.UTF-8 PATH="$programs:/usr/bin:/bin" sh ../main-job.sh
	' sh "$home" "$1" "$PWD" "$module_cache" "$(go env GOROOT)" /usr/share/fonts /usr/local/share/fonts
}

echo "==> From the .deb"
"${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$deb" >/dev/null
run_main_job /usr/bin
"${sudo[@]}" dpkg --purge wenmai >/dev/null

echo "==> From the archive"
tar -C "$stage" -xzf "dist/$archive.tar.gz"
"$stage/$archive/install.sh" "$stage/prefix"
rm -r "${stage:?}/$archive"
grep -qxF "Exec=\"$stage/prefix/bin/wenmai\" %F" "$stage/prefix/share/applications/$APP_ID.desktop"
run_main_job "$stage/prefix/bin"

echo "==> By go install"
# Git fetches the module from a snapshot of the work tree in place of its real home.
export GIT_CONFIG_GLOBAL=$stage/gitconfig
git config --global "url.file://$stage/origin.insteadOf" "https://$module"
git config --global user.name "The Wenmai authors"
git config --global user.email ""
git init --quiet --bare --initial-branch main "$stage/origin"
git --git-dir "$stage/origin" --work-tree . add --all
git --git-dir "$stage/origin" --work-tree . commit --quiet --message "Snapshot for $stage"
revision=$(git --git-dir "$stage/origin" rev-parse --short=12 HEAD)
(cd "$stage" && GOPRIVATE=$module GOBIN=$stage/gobin go install "$module@$revision" "$module/app/cmd/wenmai-cli@$revision")
run_main_job "$stage/gobin"

echo "==> All three installations work"
