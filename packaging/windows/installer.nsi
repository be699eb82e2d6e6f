; Installs for the present user alone, so it needs no administrator. The build defines VERSION and BUILD.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name "Ball Rig"
OutFile "${BUILD}/ballrig-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Ball Rig"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\BallRig"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON "${BUILD}/ballrig.ico"
!define MUI_UNICON "${BUILD}/ballrig.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\ballrig.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish

Section
  SetOutPath "$INSTDIR"
  File "${BUILD}/ballrig.exe" "${BUILD}/ballrig-licences.txt"
  ; A class is handed out as a copy of the web page.
  File /nonfatal "${BUILD}/../web/ballrig.html"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ; The shortcut starts in Documents, so that a first Save does not land in the program's folder.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Ball Rig.lnk" "$INSTDIR\ballrig.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Ball Rig"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\ballrig.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Only what was installed: the user's scenes, settings and unsaved work stay.
Section Uninstall
  Delete "$INSTDIR\ballrig.exe"
  Delete "$INSTDIR\ballrig.html"
  Delete "$INSTDIR\ballrig-licences.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Ball Rig.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
