// Writes stories/pictures/figure.glb: a rigged herald with a walk and a run. Run `node storybook/tools/makeFigure.js`.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as THREE from 'three'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'

const [TUNIC, HOSE, LEATHER, SKIN, STEEL, GOLD] = [
  '#2b4a94',
  '#d9d2c0',
  '#4a3020',
  '#e0b08a',
  '#b8c0cc',
  '#e9b949',
]
const HIP_HEIGHT = 0.92

const bones = []
const parts = []

/** The figure faces +z, and at rest no bone is turned. */
function bone(name, parent, ...position) {
  const bone = Object.assign(new THREE.Bone(), { name })
  bone.position.set(...position)
  parent?.add(bone)
  bones.push(bone)
  return bone
}

/** Binds a geometry, given in the bone's own space, to that bone alone. */
function wear(bone, color, geometry) {
  const repeated = (Attribute, values) =>
    new Attribute(Array(geometry.attributes.position.count).fill(values).flat(), values.length)
  geometry
    .translate(...bone.getWorldPosition(new THREE.Vector3()))
    .deleteAttribute('uv')
    .setAttribute('color', repeated(THREE.Float32BufferAttribute, new THREE.Color(color).toArray()))
    .setAttribute('skinIndex', repeated(THREE.Uint8BufferAttribute, [bones.indexOf(bone), 0, 0, 0]))
    .setAttribute('skinWeight', repeated(THREE.Float32BufferAttribute, [1, 0, 0, 0]))
  parts.push(geometry)
}

const ball = (radius, share = 1) =>
  new THREE.SphereGeometry(radius, 12, 8, 0, 2 * Math.PI, 0, share * Math.PI)
const tube = (top, bottom, length) => new THREE.CylinderGeometry(top, bottom, length, 12)
const limb = (radius, length) => new THREE.CapsuleGeometry(radius, length, 3, 8).translate(0, -length / 2, 0)

const hips = bone('Hips', null, 0, HIP_HEIGHT, 0)
wear(hips, TUNIC, tube(0.14, 0.19, 0.22).scale(1.1, 1, 0.85).translate(0, -0.03, 0))
wear(hips, LEATHER, tube(0.15, 0.15, 0.06).scale(1.1, 1, 0.85).translate(0, 0.09, 0))

const chest = bone('Chest', hips, 0, 0.3, 0)
wear(chest, TUNIC, new THREE.CapsuleGeometry(0.15, 0.24, 4, 12).scale(1.2, 1, 0.85))
wear(chest, GOLD, ball(0.06).scale(1, 1, 0.3).translate(0, 0.07, 0.125))

const head = bone('Head', chest, 0, 0.38, 0.01)
wear(head, SKIN, ball(0.115))
wear(head, STEEL, ball(0.13, 0.5).scale(1, 1.2, 1).rotateX(-0.35).translate(0, 0.015, 0))

for (const [side, x] of Object.entries({ Left: 1, Right: -1 })) {
  const arm = bone(`${side}Arm`, chest, 0.23 * x, 0.17, 0)
  wear(arm, STEEL, ball(0.082))
  wear(arm, TUNIC, limb(0.055, 0.27))
  const forearm = bone(`${side}Forearm`, arm, 0, -0.27, 0)
  wear(forearm, HOSE, limb(0.046, 0.22))
  wear(bone(`${side}Hand`, forearm, 0, -0.27, 0), LEATHER, ball(0.056))
  const thigh = bone(`${side}Thigh`, hips, 0.09 * x, -0.04, 0)
  wear(thigh, HOSE, limb(0.072, 0.4))
  const shin = bone(`${side}Shin`, thigh, 0, -0.4, 0)
  wear(shin, LEATHER, limb(0.06, 0.4))
  wear(
    shin,
    LEATHER,
    limb(0.052, 0.13)
      .rotateX(-Math.PI / 2)
      .translate(0, -0.425, 0),
  )
}

/** One stride of both legs, a second long. `effort` is 0 for a walk and 1 for a run. */
function stride(name, effort) {
  const times = Array.from({ length: 25 }, (_, i) => i / 24)
  const keys = (valueAt) => times.flatMap((time) => valueAt(2 * Math.PI * time))
  const turn = (bone, anglesAt) =>
    new THREE.QuaternionKeyframeTrack(
      `${bone}.quaternion`,
      times,
      keys((phase) => new THREE.Quaternion().setFromEuler(new THREE.Euler(...anglesAt(phase))).toArray()),
    )
  const lean = 0.03 + 0.17 * effort
  const leg = (side, shift) => [
    turn(`${side}Thigh`, (phase) => [
      -lean - 0.05 - 0.15 * effort - (0.4 + 0.35 * effort) * Math.sin(phase + shift),
      0,
      0,
    ]),
    turn(`${side}Shin`, (phase) => [
      0.05 + 0.2 * effort + (0.8 + 0.8 * effort) * Math.cos((phase + shift + 0.4) / 2) ** 4,
      0,
      0,
    ]),
  ]
  return new THREE.AnimationClip(name, 1, [
    new THREE.VectorKeyframeTrack(
      'Hips.position',
      times,
      keys((phase) => [0, HIP_HEIGHT - 0.02 + (0.02 - 0.045 * effort) * Math.cos(2 * phase), 0]),
    ),
    turn('Hips', () => [lean, 0, 0]),
    turn('Chest', (phase) => [0, (0.04 + 0.05 * effort) * Math.sin(phase), 0]),
    ...leg('Left', 0),
    ...leg('Right', Math.PI),
    turn('LeftArm', (phase) => [(0.3 + 0.35 * effort) * Math.sin(phase) - 0.1, 0, 0.12]),
    turn('LeftForearm', () => [-0.3 - 1.2 * effort, 0, 0]),
    // The right hand stays upright, to carry a pole.
    turn('RightArm', () => [-0.4, 0, -0.3]),
    turn('RightForearm', () => [-1.2, 0, 0]),
    turn('RightHand', () => [1.6 - lean, 0, 0.2]),
  ])
}

const material = new THREE.MeshStandardMaterial({ vertexColors: true, roughness: 0.8 })
const figure = Object.assign(new THREE.SkinnedMesh(mergeGeometries(parts), material), { name: 'Body' })
const scene = new THREE.Scene().add(figure, hips)
scene.updateMatrixWorld()
figure.bind(new THREE.Skeleton(bones))

// With no pictures to write, this is all that the exporter needs of a browser.
globalThis.FileReader = class {
  async readAsArrayBuffer(blob) {
    this.result = await blob.arrayBuffer()
    this.onloadend()
  }
}
const animations = [stride('Walk', 0), stride('Run', 1)]
const file = await new GLTFExporter().parseAsync(scene, { binary: true, animations })
writeFileSync(join(import.meta.dirname, '../stories/pictures/figure.glb'), Buffer.from(file))
