; Installs Wenmai for one user, with no administrator. installer.sh defines
; VERSION, TREE (the files), REMOVALS (a line for each of them) and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
; Large enough to see that both programs hold the same dictionaries and fonts.
SetCompressorDictSize 64

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wenmai"
!define CLASSES "Software\Classes"
!define PROJECT_CLASS "Wenmai.Project"
; One name in both languages, so that either finds it in the Start menu.
!define SHORTCUT "$SMPROGRAMS\Wenmai 文脉.lnk"

Name "$(AppName)"
BrandingText "$(AppName) ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Wenmai"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON wenmai.ico
!define MUI_UNICON wenmai.ico
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(Welcome)"
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(Installed)"
!define MUI_FINISHPAGE_TEXT "$(HowToStart)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\wenmai.exe"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The system's language chooses, and the first serves all others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro Text name english chinese
	LangString ${name} ${LANG_ENGLISH} "${english}"
	LangString ${name} ${LANG_SIMPCHINESE} "${chinese}"
!macroend
!insertmacro Text AppName "Wenmai" "文脉"
!insertmacro Text ProjectKind "Wenmai project" "文脉项目"
!insertmacro Text Welcome \
	"Wenmai will be installed in this folder, for you alone. An earlier version is replaced; your projects and preferences stay as they are." \
	"文脉将安装到下面的文件夹，仅供当前用户使用。如果装过旧版本，会直接替换，你的项目和偏好设置不受影响。"
!insertmacro Text Installed "Wenmai is installed" "文脉已安装完成"
!insertmacro Text HowToStart \
	"You will find it in the Start menu. Drop a novel on its window to begin." \
	"以后可以从“开始”菜单打开文脉。把小说文件拖进窗口，就可以开始分析。"
!insertmacro Text Farewell \
	"Wenmai will be removed from this computer. Your projects, exports and preferences stay." \
	"即将从这台电脑上卸载文脉。你的项目、导出的文件和偏好设置都会保留。"
!insertmacro Text StillOpen \
	"Wenmai is still open. Save your work, close it, and choose Retry." \
	"文脉还在运行。请先保存并退出文脉，再点“重试”。"
!insertmacro Text NotWritable \
	"You may not write to this folder. Choose another." \
	"没有权限写入这个文件夹，请换一个。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Wenmai"
VIAddVersionKey /LANG=0 FileDescription "Wenmai 文脉 setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "© The Wenmai authors. MIT licence."

; A running program cannot be opened for writing, nor replaced.
!macro AwaitExit program
	${DoWhile} ${FileExists} "${program}"
		ClearErrors
		FileOpen $0 "${program}" a
		${IfNot} ${Errors}
			FileClose $0
			${Break}
		${EndIf}
		${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
			Abort
		${EndIf}
	${Loop}
!macroend

!macro RefreshAssociations
	System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function CheckFolder
	ClearErrors
	CreateDirectory "$INSTDIR"
	GetTempFileName $0 "$INSTDIR"
	${If} ${Errors}
		MessageBox MB_OK|MB_ICONEXCLAMATION "$(NotWritable)"
		Abort
	${EndIf}
	Delete "$0"
FunctionEnd

; The earlier version's own uninstaller knows which files were its.
Function RemoveEarlierVersion
	ReadRegStr $1 HKCU "${UNINSTALL_KEY}" InstallLocation
	${If} $1 != ""
	${AndIf} ${FileExists} "$1\uninstall.exe"
		!insertmacro AwaitExit "$1\wenmai.exe"
		!insertmacro AwaitExit "$1\wenmai-cli.exe"
		ExecWait '"$1\uninstall.exe" /S _?=$1'
		Delete "$1\uninstall.exe"
		RMDir "$1"
	${EndIf}
FunctionEnd

Section
	Call RemoveEarlierVersion
	SetOutPath "$INSTDIR"
	File /r "${TREE}/*"
	WriteUninstaller "$INSTDIR\uninstall.exe"
	CreateShortcut "${SHORTCUT}" "$INSTDIR\wenmai.exe"

	WriteRegStr HKCU "${CLASSES}\.wenmai" "" "${PROJECT_CLASS}"
	WriteRegStr HKCU "${CLASSES}\${PROJECT_CLASS}" "" "$(ProjectKind)"
	WriteRegStr HKCU "${CLASSES}\${PROJECT_CLASS}\DefaultIcon" "" "$INSTDIR\wenmai.exe,0"
	WriteRegStr HKCU "${CLASSES}\${PROJECT_CLASS}\shell\open\command" "" '"$INSTDIR\wenmai.exe" "%1"'
	!insertmacro RefreshAssociations

	WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Wenmai 文脉"
	WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
	WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\wenmai.exe"
	WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Wenmai authors"
	WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
	WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
	WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
	WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
	!insertmacro AwaitExit "$INSTDIR\wenmai.exe"
	!insertmacro AwaitExit "$INSTDIR\wenmai-cli.exe"
	; Only what was installed goes, since projects may have been saved among it.
	!include /CHARSET=UTF8 "${REMOVALS}"
	Delete "$INSTDIR\uninstall.exe"
	RMDir "$INSTDIR"
	Delete "${SHORTCUT}"

	ReadRegStr $0 HKCU "${CLASSES}\.wenmai" ""
	${If} $0 == "${PROJECT_CLASS}"
		DeleteRegKey HKCU "${CLASSES}\.wenmai"
	${EndIf}
	DeleteRegKey HKCU "${CLASSES}\${PROJECT_CLASS}"
	DeleteRegKey HKCU "${UNINSTALL_KEY}"
	!insertmacro RefreshAssociations
SectionEnd
