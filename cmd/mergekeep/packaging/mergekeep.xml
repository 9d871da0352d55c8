<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mergekeep-replay">
    <comment>Mergekeep replay</comment>
    <comment xml:lang="ko">Mergekeep 리플레이</comment>
    <icon name="mergekeep"/>
    <glob pattern="*.mkreplay"/>
    <magic><match type="string" offset="0" value="mergekeep replay "/></magic>
  </mime-type>
</mime-info>
