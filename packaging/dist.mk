# Packages for people with no compiler. Each lands in dist/.

export VERSION := $(shell sed -n 's/^Version = "\(.*\)"/\1/p' FyneApp.toml)
export APP_ID := $(shell sed -n 's/^ID = "\(.*\)"/\1/p' FyneApp.toml)

.PHONY: dist dist-linux dist-windows dist-macos test-install test-windows

ifeq ($(shell uname -s),Darwin)
dist: dist-macos
else ifeq ($(shell uname -s),Linux)
dist: dist-linux dist-windows ## Build every package that this system can
else
dist: dist-windows
endif

dist-linux: build-packages ## Build the Linux archive and the .deb
	@$(NEED) dpkg-dev
	packaging/linux/package.sh

dist-windows: ## Build the Windows installer and zip, with mingw-w64 and NSIS
	@$(NEED) 'g++-mingw-w64-x86-64-posix|g++-mingw-w64-x86-64-win32' nsis
	packaging/windows/package.sh

dist-macos: ## Build the macOS disk image, on a Mac
	packaging/macos/package.sh

test-install: dist-linux ## Install by .deb and by go install, and run each as an ordinary user
	@$(NEED) $(DISPLAY_PACKAGES) git util-linux mount unzip
	packaging/linux/test-install.sh

test-windows: build-packages dist-windows ## Test, install, run and remove the Windows build under Wine
	@$(NEED) $(DISPLAY_PACKAGES) wine wine64 openbox x11-utils locales fonts-wqy-microhei
	packaging/windows/test.sh
