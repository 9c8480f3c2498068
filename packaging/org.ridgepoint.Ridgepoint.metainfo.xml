<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ridgepoint.Ridgepoint</id>
  <name>Ridgepoint</name>
  <summary>What-if visualizer for neural-network training</summary>
  <summary xml:lang="ko">신경망 학습 성능을 가정해 보는 시각화 도구</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Choose a machine, a model, a precision and optimizations. Ridgepoint shows whether the training job fits in
      memory, how long it takes, what limits it, and what would help.
    </p>
    <ul>
      <li>Roofline, time and memory charts, which export to PNG, SVG and PDF</li>
      <li>Presets for common devices and models, and import of Hugging Face configs</li>
      <li>An error that is measured against published training runs</li>
      <li>Guided lessons, and the roofline of your own computer</li>
    </ul>
  </description>
  <launchable type="desktop-id">ridgepoint.desktop</launchable>
  <provides>
    <binary>ridgepoint</binary>
    <mediatype>application/x-ridgepoint</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
