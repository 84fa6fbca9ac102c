; The Windows installer. It needs no administrator, and changes only the user's own things.
; makensis must be given VERSION. It packs what PyInstaller has left in build\windows.

!define /ifndef TARGET amd64-unicode ; so that it runs without 32-bit Wine
!define /ifndef COMPRESSOR lzma
Target ${TARGET}
SetCompressor /SOLID ${COMPRESSOR}
ManifestDPIAware true
RequestExecutionLevel user

Name "sigview ${VERSION}"
OutFile "..\dist\sigview-${VERSION}-setup.exe"
; The folder is not a choice, so that removing it can never take other files along.
InstallDir "$LOCALAPPDATA\Programs\sigview"

!define WINDOW "$INSTDIR\sigview-window.exe"
!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\sigview"
!define MUI_ICON "..\build\windows\sigview.ico"
!define MUI_UNICON "..\build\windows\sigview.ico"
!define MUI_FINISHPAGE_RUN "${WINDOW}"

!include MUI2.nsh
!include LogicLib.nsh
!include WinVer.nsh
!include user_path.nsh

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE Vietnamese

LangString STILL_OPEN ${LANG_ENGLISH} "sigview is open. Close it, and try again."
LangString STILL_OPEN ${LANG_SIMPCHINESE} "sigview 正在运行。请先关闭它，然后重试。"
LangString STILL_OPEN ${LANG_VIETNAMESE} "sigview đang mở. Hãy đóng chương trình rồi thử lại."
LangString TOO_OLD ${LANG_ENGLISH} "sigview needs Windows 10 or later."
LangString TOO_OLD ${LANG_SIMPCHINESE} "sigview 需要 Windows 10 或更高版本。"
LangString TOO_OLD ${LANG_VIETNAMESE} "sigview cần Windows 10 trở lên."

; Windows cannot delete a running program, so nothing else is touched until both have gone.
!macro RemoveProgram
  ${Do}
    ClearErrors
    Delete "${WINDOW}"
    ${IfNot} ${Errors}
      Delete "$INSTDIR\sigview.exe"
      ${IfNot} ${Errors}
        ${Break}
      ${EndIf}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(STILL_OPEN)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
  RMDir /r "$INSTDIR\_internal"
!macroend

!macro AnnounceFileTypes
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; SHCNE_ASSOCCHANGED
!macroend

Section
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_OK|MB_ICONSTOP "$(TOO_OLD)" /SD IDOK
    Abort
  ${EndIf}
  !insertmacro RemoveProgram ; an older version's libraries must not mix with these
  SetOutPath "$INSTDIR"
  File /r "..\build\windows\sigview\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath "$DOCUMENTS" ; where the shortcut starts, and so where files are first looked for
  CreateShortcut "$SMPROGRAMS\sigview.lnk" "${WINDOW}"

  WriteRegStr HKCU "${CLASSES}\.sigview" "" "sigview.document"
  WriteRegStr HKCU "${CLASSES}\sigview.document" "" "sigview document"
  WriteRegStr HKCU "${CLASSES}\sigview.document\DefaultIcon" "" "${WINDOW},0"
  WriteRegStr HKCU "${CLASSES}\sigview.document\shell\open\command" "" '"${WINDOW}" --desktop "%1"'
  !insertmacro AnnounceFileTypes
  !insertmacro EditUserPath add

  WriteRegStr HKCU "${LISTING}" DisplayName "sigview"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${WINDOW}"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

; Documents stay, and so do recovery copies of unsaved work.
Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\LICENCES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\sigview.lnk"
  Delete "$APPDATA\sigview\sigview.ini"
  RMDir "$APPDATA\sigview"
  RMDir "$LOCALAPPDATA\sigview\recovery"
  RMDir "$LOCALAPPDATA\sigview"

  DeleteRegKey HKCU "${CLASSES}\.sigview"
  DeleteRegKey HKCU "${CLASSES}\sigview.document"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro AnnounceFileTypes
  !insertmacro EditUserPath remove
SectionEnd
