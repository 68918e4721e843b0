<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x.scratch.sb3">
    <comment>Scratch 3 project</comment>
    <comment xml:lang="ar">مشروع Scratch 3</comment>
    <comment xml:lang="de">Scratch-3-Projekt</comment>
    <comment xml:lang="es">Proyecto de Scratch 3</comment>
    <comment xml:lang="zh_CN">Scratch 3 作品</comment>
    <comment xml:lang="zh_TW">Scratch 3 專案</comment>
    <sub-class-of type="application/zip"/>
    <icon name="windfall"/>
    <glob pattern="*.sb3"/>
  </mime-type>
  <mime-type type="application/x.scratch.sb2">
    <comment>Scratch 2 project</comment>
    <comment xml:lang="ar">مشروع Scratch 2</comment>
    <comment xml:lang="de">Scratch-2-Projekt</comment>
    <comment xml:lang="es">Proyecto de Scratch 2</comment>
    <comment xml:lang="zh_CN">Scratch 2 作品</comment>
    <comment xml:lang="zh_TW">Scratch 2 專案</comment>
    <sub-class-of type="application/zip"/>
    <icon name="windfall"/>
    <glob pattern="*.sb2"/>
  </mime-type>
  <mime-type type="application/x-scratch-project">
    <comment>Scratch 1.4 project</comment>
    <comment xml:lang="ar">مشروع Scratch 1.4</comment>
    <comment xml:lang="de">Scratch-1.4-Projekt</comment>
    <comment xml:lang="es">Proyecto de Scratch 1.4</comment>
    <comment xml:lang="zh_CN">Scratch 1.4 作品</comment>
    <comment xml:lang="zh_TW">Scratch 1.4 專案</comment>
    <icon name="windfall"/>
    <magic>
      <match type="string" offset="0" value="ScratchV0"/>
    </magic>
    <glob pattern="*.sb"/>
  </mime-type>
  <mime-type type="application/x-windfall-exercise">
    <comment>Windfall exercise</comment>
    <comment xml:lang="ar">تمرين Windfall</comment>
    <comment xml:lang="de">Windfall-Übung</comment>
    <comment xml:lang="es">Ejercicio de Windfall</comment>
    <comment xml:lang="zh_CN">Windfall 练习</comment>
    <comment xml:lang="zh_TW">Windfall 練習</comment>
    <sub-class-of type="application/zip"/>
    <icon name="windfall"/>
    <glob pattern="*.exercise"/>
  </mime-type>
</mime-info>
