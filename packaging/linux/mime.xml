<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wenmai">
    <comment>Wenmai project</comment>
    <comment xml:lang="zh_CN">文脉项目</comment>
    <sub-class-of type="application/zip"/>
    <icon name="@APP_ID@"/>
    <glob pattern="*.wenmai"/>
  </mime-type>
</mime-info>
