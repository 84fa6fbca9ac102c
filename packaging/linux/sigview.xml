<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sigview">
    <comment>sigview document</comment>
    <sub-class-of type="application/json"/>
    <icon name="sigview"/>
    <glob pattern="*.sigview"/>
  </mime-type>
</mime-info>
