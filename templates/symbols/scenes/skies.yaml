# The skies of each culture's land. `tone` is the density of the ruled lines, `clouds` that of the
# clouds, and `sun` the range of the sun's height, from 0 at the horizon to 1.
default:
  - {material: sky, tone: 0.9, clouds: 1.1}
  - {material: evening, tone: 0.8, clouds: 0.6, sun: [0.55, 0.7]}
  - {material: sky, tone: 0.9, clouds: 1.7, rain: yes}
  - {material: sky, tone: 0.5, clouds: 0.7}
  - {material: evening, tone: 0.3, clouds: 0.4, sun: [0.3, 0.5], rays: yes}
  - {material: sky, tone: 0.25, clouds: 0.3}
  - {material: evening, tone: 0.6, clouds: 1.3}
desert:
  - {material: sky, tone: 0.8, clouds: 0.15, sun: [0.6, 0.75]}
  - {material: sky, tone: 0.5, clouds: 0.4}
  - {material: evening, tone: 0.3, clouds: 0.15, sun: [0.45, 0.7], rays: yes}
alien:
  - {material: sky, tone: 0.9, clouds: 0.4, sun: [0.55, 0.72]}
  - {material: evening, tone: 0.9, clouds: 0, sun: [0.4, 0.7]}
  - {material: evening, tone: 0.5, clouds: 0.8}
