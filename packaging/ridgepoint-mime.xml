<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ridgepoint">
    <comment>Ridgepoint workspace</comment>
    <comment xml:lang="ko">Ridgepoint 작업 공간</comment>
    <sub-class-of type="application/json"/>
    <icon name="ridgepoint"/>
    <glob pattern="*.ridgepoint"/>
  </mime-type>
</mime-info>
