<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x.scratch.sb3">
    <comment>Scratch 3 project</comment>
    <comment xml:lang="zh_CN">Scratch 3 作品</comment>
    <comment xml:lang="zh_TW">Scratch 3 專案</comment>
    <sub-class-of type="application/zip"/>
    <icon name="windfall"/>
    <glob pattern="*.sb3"/>
  </mime-type>
  <mime-type type="application/x.scratch.sb2">
    <comment>Scratch 2 project</comment>
    <comment xml:lang="zh_CN">Scratch 2 作品</comment>
    <comment xml:lang="zh_TW">Scratch 2 專案</comment>
    <sub-class-of type="application/zip"/>
    <icon name="windfall"/>
    <glob pattern="*.sb2"/>
  </mime-type>
  <mime-type type="application/x-windfall-exercise">
    <comment>Windfall exercise</comment>
    <comment xml:lang="zh_CN">Windfall 练习</comment>
    <comment xml:lang="zh_TW">Windfall 練習</comment>
    <sub-class-of type="application/zip"/>
    <icon name="windfall"/>
    <glob pattern="*.exercise"/>
  </mime-type>
</mime-info>
