; Adds the program's folder to the user's PATH, or removes it, so that a terminal finds `sigview`.
; NSIS's own strings end at 1,024 characters and would cut a long PATH, so this uses a buffer.

!include WinMessages.nsh

!define USER_KEY -2147483647 ; HKEY_CURRENT_USER, signed so that it is right in 64 bits too

!macro EditUserPath ACTION
  StrLen $1 ";$INSTDIR;"
  System::Alloc 140000
  Pop $0
  ; The buffer holds ";PATH;", in which every entry, the first and last too, is between semicolons.
  System::Call 'kernel32::lstrcpyW(p r0, w ";")'
  IntPtrOp $2 $0 + 2
  System::Call 'advapi32::RegGetValueW(p ${USER_KEY}, w "Environment", w "Path", \
    i 0x10000006, p 0, p r2, *i 131072) i .r3' ; as text, with its %VARIABLES% left in
  ${If} $3 = 0
  ${OrIf} $3 = 2 ; there is no such value yet
    System::Call 'kernel32::lstrlenW(p r2) i .r3'
    ${If} $3 > 0
      System::Call 'kernel32::lstrcatW(p r0, w ";")'
    ${EndIf}
    StrCpy $5 ";$INSTDIR;"
    System::Call 'shlwapi::StrStrIW(p r0, w r5) p .r4'
    !if ${ACTION} == add
      StrCpy $5 "$INSTDIR;"
      ${If} $4 P= 0
        System::Call 'kernel32::lstrcatW(p r0, w r5)'
      ${EndIf}
    !else
      ${If} $4 P<> 0
        IntOp $1 $1 * 2
        IntOp $1 $1 - 2
        IntPtrOp $5 $4 + $1
        System::Call 'kernel32::lstrlenW(p r5) i .r3'
        IntOp $3 $3 * 2
        IntOp $3 $3 + 2
        System::Call 'kernel32::RtlMoveMemory(p r4, p r5, p r3)'
      ${EndIf}
    !endif
    System::Call 'kernel32::lstrlenW(p r2) i .r3'
    ${If} $3 = 0
      DeleteRegValue HKCU "Environment" "Path"
    ${Else}
      IntOp $3 $3 * 2
      IntPtrOp $4 $0 + $3
      System::Call '*$4(&i2 0)' ; the last semicolon becomes the end of the text
      System::Call 'advapi32::RegSetKeyValueW(p ${USER_KEY}, w "Environment", w "Path", \
        i 2, p r2, i r3)' ; REG_EXPAND_SZ
    ${EndIf}
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
  ${EndIf}
  System::Free $0
!macroend
