tables:
  weather:
    roll: 2d6
    rows:
      2:
        spring: Thaw and flood. Each hex costs <<extra travel>>.
        summer: Thunder and hail. Each hex costs <<extra travel>>.
        autumn: A felling gale. Each hex costs <<extra travel>>.
        winter: Blizzard. Each hex costs <<extra travel>>.
      3-4:
        spring: Cold rain from the west, all day.
        summer: Warm, steady rain. The hay is spoiling.
        autumn: Downpour. Fires need a <<survival test>>.
        winter: Deep snow. Each hex costs <<extra travel>>.
      5-6:
        spring: Showers and sun by turns.
        summer: Grey and close, with midges.
        autumn: Drizzle that gets into everything.
        winter: Sleet. Anyone camping without shelter must <<roll endurance>> or <<be exhausted>>.
      7:
        spring: High cloud and a brisk wind.
        summer: Fair, with slow white clouds.
        autumn: Still and grey, smelling of woodsmoke.
        winter: Raw and overcast. Dark by four.
      8-9:
        spring: Mild and bright, loud with larks.
        summer: Heavy dew, then a long blue day.
        autumn: Mist at dawn, gold by noon.
        winter: Hard frost. The mud bears a horse.
      10-11:
        spring: Clear, with a frost after dark.
        summer: Hot. Anyone in mail must <<roll endurance>> or <<be exhausted>>.
        autumn: Fog. Nothing is seen beyond a bowshot.
        winter: Light snow. Tracking is at <<bonus>>.
      12:
        spring: Snow on the blossom, gone by noon.
        summer: Dead calm. Far-off bells sound close.
        autumn: A day of summer, hung with gossamer.
        winter: Blinding sun on rime. Every hill stands clear.
