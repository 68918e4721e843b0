<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.windfall.Windfall</id>
  <name>Windfall</name>
  <summary>Snap Scratch blocks together and find out how gravity works</summary>
  <summary xml:lang="ar">ركّب لبنات Scratch واكتشف كيف تعمل الجاذبية</summary>
  <summary xml:lang="de">Steck Scratch-Blöcke zusammen und finde heraus, wie Schwerkraft wirkt</summary>
  <summary xml:lang="es">Encaja bloques de Scratch y descubre cómo funciona la gravedad</summary>
  <summary xml:lang="zh-CN">拼搭 Scratch 积木，探索重力的奥秘</summary>
  <summary xml:lang="zh-TW">組合 Scratch 積木，探索重力的奧祕</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Windfall is a studio for learners of 9 to 16 and their teachers. It opens and saves Scratch 3 projects and
      runs them as Scratch does, offline and on modest computers.
    </p>
    <ul>
      <li>Sixteen examples, from a falling sprite to a galaxy</li>
      <li>A lab that pauses, rewinds and plots any motion</li>
      <li>Paint and sound editors, and a library of sprites</li>
      <li>Exercises that mark themselves</li>
    </ul>
  </description>
  <launchable type="desktop-id">windfall.desktop</launchable>
  <provides>
    <binary>windfall</binary>
    <mediatype>application/x.scratch.sb3</mediatype>
    <mediatype>application/x.scratch.sb2</mediatype>
    <mediatype>application/x-scratch-project</mediatype>
    <mediatype>application/x-windfall-exercise</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
