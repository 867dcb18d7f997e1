creatures:
  outlaw:
    text: A deserter or castaway who lives by the sword and saves the pistol for emergencies.
    savage-worlds:
      attributes: {agility: d6, smarts: d4, spirit: d6, strength: d6, vigor: d6}
      skills: Athletics d6, Fighting d6, Notice d4, Shooting d4, Stealth d6
      pace: 6
      parry: 5
      toughness: 6 (1)
      hindrances: Wanted (Minor)
      gear: Sword (Str+d6), hide coat (+1); one in four has a ray pistol (10/20/40, 2d6, AP 2)
      abilities:
        Scatter: When half are down, the rest run unless their leader passes a Spirit roll.
    old-school:
      hd: 1
      ac: 7
      attacks: sword (1d8)
      move: 120
      morale: 7
      gear: One in four has a ray pistol (1d8, 50/100/150′)
      abilities:
        Scatter: When half are down, the rest check morale at −2.
    neutral:
      threat: moderate
      behaviour: Waves a ray pistol, which may be empty, and demands cells. Does the real work with a sword.
      weakness: When half are down, the rest run.
  skiff raider:
    text: A sky pirate in goggles and stolen silk, who arrives down a rope.
    savage-worlds:
      attributes: {agility: d8, smarts: d6, spirit: d6, strength: d6, vigor: d6}
      skills: Athletics d8, Fighting d6, Notice d6, Piloting d6, Shooting d6, Stealth d6
      pace: 6
      parry: 5
      toughness: 5
      hindrances: Greedy (Minor)
      edges: Steady Hands
      gear: Cutlass (Str+d6), ray pistol (10/20/40, 2d6, AP 2), grapnel
      abilities:
        Swing in: +2 damage on the round that the raider arrives by rope.
        Skiff: Carries eight at Pace 16, Toughness 10. It sinks gently when holed.
    old-school:
      hd: 1+1
      ac: 8
      attacks: cutlass (1d6) or ray pistol (1d8, 50/100/150′)
      move: 120
      morale: 8
      abilities:
        Swing in: Has +2 to hit and damage on the round of arriving by rope.
        Skiff: Carries eight at 300′ (100′), and has AC 7 [12] and 30 hp. It sinks gently when holed.
    neutral:
      threat: moderate
      behaviour: Swings down from a skiff with the sun behind, grabs goods or a hostage, and is hauled up again.
      weakness: Will drop everything to save the skiff, which sinks gently when holed.
  rocketeer:
    text: One of a rocket's crew, drilled, homesick and short of cells.
    savage-worlds:
      attributes: {agility: d8, smarts: d8, spirit: d6, strength: d6, vigor: d6}
      skills: Athletics d6, Fighting d4, Notice d6, Piloting d6, Repair d8, Shooting d8, Stealth d4
      pace: 6
      parry: 4
      toughness: 7 (2)
      hindrances: Loyal
      edges: Ace
      gear: Ray pistol (10/20/40, 2d6, AP 2, ten shots a cell), spanner (Str+d4), pressure suit (+2)
      abilities:
        Helmet: Proof against spores and gas for an hour a day.
    old-school:
      hd: 1+1
      ac: 6
      attacks: ray pistol (1d8, 50/100/150′) or spanner (1d4)
      move: 120
      morale: 8
      abilities:
        Helmet: Proof against spores and gas for an hour a day.
    neutral:
      threat: moderate
      behaviour: Takes cover, shoots well and counts every shot. Never leaves a shipmate. The helmet keeps out spores and gas for an hour.
      weakness: Poor hand to hand, and will believe any tale of a way home.
  guard:
    text: A paid soldier in a cuirass cut from hull plate.
    savage-worlds:
      attributes: {agility: d6, smarts: d4, spirit: d6, strength: d8, vigor: d6}
      skills: Athletics d6, Fighting d8, Intimidation d6, Notice d6, Shooting d6, Stealth d4
      pace: 6
      parry: 6
      toughness: 7 (2)
      edges: Soldier
      gear: Sword (Str+d6), ray carbine (15/30/60, 2d6+1, AP 2), polished cuirass (+2)
      abilities:
        Polish: Rays do not get their AP against the cuirass while it is clean.
    old-school:
      hd: 2
      ac: 5
      attacks: sword (1d8) or ray carbine (1d10, 80/160/240′)
      move: 90
      morale: 8
      abilities:
        Polish: Is AC 3 [16] against rays while the cuirass is clean.
    neutral:
      threat: moderate
      behaviour: Challenges once, fires a carbine, and then holds the door with a sword. Rays glance off the cuirass.
      weakness: Mud spoils the polish, and arrears of pay spoil the rest.
  zealot:
    text: A believer with a shaved head and copper wire coiled to the elbows.
    savage-worlds:
      attributes: {agility: d6, smarts: d4, spirit: d8, strength: d6, vigor: d6}
      skills: Athletics d6, Fighting d6, Intimidation d6, Notice d4, Stealth d4
      pace: 6
      parry: 5
      toughness: 5
      hindrances: Delusional (Minor)
      edges: Brave
      gear: Spark staff (Str+d4, Reach 1)
      abilities:
        Discharge: Once a fight, a hit also calls for a Vigor roll against being Stunned.
    old-school:
      hd: 1
      ac: 9
      attacks: spark staff (1d6)
      move: 120
      morale: 11
      abilities:
        Discharge: Once a fight, a victim hit saves against wands or is stunned for a round.
    neutral:
      threat: moderate
      behaviour: Preaches, then rushes in without a thought for safety. The staff holds one shock, enough to drop a person for a moment.
      weakness: Obeys anything that seems to be the voice of a machine.
  duellist:
    text: A professional blade, who thinks ray pistols are for vermin.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d10, smarts: d6, spirit: d8, strength: d6, vigor: d8}
      skills: Athletics d8, Fighting d10, Notice d6, Shooting d6, Stealth d6, Taunt d8
      pace: 6
      parry: 7
      toughness: 6
      hindrances: Arrogant
      edges: Counterattack, First Strike
      gear: Glass sabre (Str+d6, AP 2)
      abilities:
        Mirror cape: Rays are at −2 to hit, and a Critical Failure strikes the firer.
    old-school:
      hd: 5*
      ac: 4
      attacks: 2 sabre cuts (1d8)
      move: 120
      morale: 9
      abilities:
        Mirror cape: Rays are at −4 to hit, and on a natural 1 strike the firer.
    neutral:
      threat: serious
      behaviour: Finds an insult, names a time, and is very likely to win. The glass sabre slips through armour, and the cape turns rays.
      weakness: Too proud to refuse any terms, or to accept help.
  warlord:
    text: The master of a few dozen swords, and of whatever they can reach.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d8, smarts: d6, spirit: d10, strength: d10, vigor: d8}
      skills: Athletics d8, Battle d8, Fighting d10, Intimidation d10, Notice d6, Piloting d6, Shooting d8, Stealth d4
      pace: 6
      parry: 7
      toughness: 9 (3)
      hindrances: Ruthless (Major)
      edges: Command, Fervor, Sweep
      gear: Wright blade (Str+d8, AP 2), ray pistol (10/20/40, 2d6, AP 2), harness (+3)
      abilities:
        Watched: Followers who can see the warlord add 1 to Spirit rolls.
    old-school:
      hd: 6
      ac: 3
      attacks: Wright blade (1d8+3) or ray pistol (1d8, 50/100/150′)
      move: 90
      morale: 10
      abilities:
        Watched: Followers who can see the warlord have +2 morale.
    neutral:
      threat: deadly
      behaviour: Offers service or death, and leads from the front with a blade that cuts hull plate. Followers fight hard while watched.
      weakness: Trusts no lieutenant, with good reason.
  savant:
    text: A scientist who has been too long without colleagues.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d6, smarts: d12, spirit: d8, strength: d4, vigor: d6}
      skills: Athletics d4, Fighting d4, Healing d8, Notice d8, Repair d10, Science d12, Stealth d4, Weird Science d10
      pace: 6
      parry: 4
      toughness: 5
      hindrances: Curious
      edges: Arcane Background (Weird Science), Mr. Fix It
      powers: "*Healing* (a serum), *stun* (a numbing ray), *telekinesis* (a magnet glove)"
      power_points: 15
      gear: Scalpel (Str+d4)
      abilities:
        Force belt: Cancels the first two hits of a fight, then catches fire.
    old-school:
      hd: 3**
      ac: 9
      attacks: scalpel (1d4) or numbing ray
      move: 120
      morale: 6
      abilities:
        Numbing ray: One foe within 60′ saves against wands or cannot move for 1d4 rounds.
        Force belt: Cancels the first two hits of a fight, then catches fire.
    neutral:
      threat: serious
      behaviour: Regards visitors as assistants or specimens, and numbs the unwilling with a ray. A force belt stops two blows, then catches fire.
      weakness: Cannot resist explaining.
  Uvane lancer:
    text: A blue, three-eyed herder, nine feet tall and mostly leg. The Uvane hold that the planet was better before the machines.
    savage-worlds:
      attributes: {agility: d8, smarts: d6, spirit: d8, strength: d8, vigor: d6}
      skills: Athletics d8, Fighting d8, Notice d8, Stealth d6, Survival d8
      pace: 8
      parry: 6
      toughness: 6
      size: +1
      hindrances: All Thumbs
      edges: First Strike
      gear: Horn lance (Str+d8, Reach 2), sling (4/8/16, Str+d4)
      abilities:
        Third eye: Sees warmth, and takes no penalty for darkness against the living.
    old-school:
      hd: 2+1
      ac: 7
      attacks: horn lance (1d10, reaching 15′) or sling (1d4, 40/80/160′)
      move: 180
      morale: 9
      abilities:
        Third eye: Sees warmth, and so is never surprised by the living.
    neutral:
      threat: moderate
      behaviour: Outruns any walker, and keeps foes at the end of a long lance. Sees warm bodies in the dark, and smashes machines on sight.
      weakness: Awkward under a roof. Will parley with those who lay down their devices.
  Dibbik tinker:
    text: A waist-high, four-armed artisan in a shell that it moults yearly. The Dibbik mean to inherit the Wrights' works.
    savage-worlds:
      attributes: {agility: d8, smarts: d8, spirit: d6, strength: d4, vigor: d6}
      skills: Athletics d6, Fighting d4, Notice d6, Repair d10, Shooting d6, Stealth d6, Thievery d8
      pace: 5
      parry: 4
      toughness: 6 (2)
      size: -1
      hindrances: Curious
      edges: Mr. Fix It
      gear: Rivet thrower (5/10/20, 2d4, AP 1)
      abilities:
        Curl up: Gives up its turn for 4 more armour, and can roll downhill.
    old-school:
      hd: 1
      ac: 5
      attacks: rivet thrower (1d6, 30/60/90′)
      move: 90
      morale: 6
      abilities:
        Curl up: Gives up its attack to be AC 1 [18], and can roll downhill.
    neutral:
      threat: slight
      behaviour: Claims any device as its inheritance, and haggles or pilfers to get it. If attacked, fires a few rivets, curls up and rolls away.
      weakness: Will trade almost anything for a look inside a new machine.
  Ireel glider:
    text: A gaunt, furred aristocrat with a membrane from wrist to ankle. An Ireel who touches level ground loses rank.
    savage-worlds:
      attributes: {agility: d10, smarts: d6, spirit: d8, strength: d6, vigor: d4}
      skills: Athletics d10, Fighting d8, Notice d8, Stealth d6, Taunt d6
      pace: 4
      parry: 6
      toughness: 4
      hindrances: Arrogant
      edges: Acrobat
      gear: Heel blades (Str+d6), darts (4/8/16, Str+d4)
      abilities:
        Glide: Pace 14 in the air, but climbs only on a rising wind.
    old-school:
      hd: 1+1
      ac: 7
      attacks: heel blades (1d6) or dart (1d4, 20/40/60′)
      move: 60
      fly: 270
      morale: 8
      abilities:
        Glide: Climbs only on a rising wind. A swoop does +2 damage.
    neutral:
      threat: moderate
      behaviour: Drops darts and insults from above, then slashes in passing with its heels.
      weakness: Climbs only on a rising wind, and will concede much to avoid touching the ground.
  Mulm harpooner:
    text: A broad, slick amphibian with a perfect memory for promises. The Mulm claim all water, and can cite precedent.
    savage-worlds:
      attributes: {agility: d6, smarts: d8, spirit: d6, strength: d8, vigor: d8}
      skills: Athletics d8, Fighting d6, Notice d6, Persuasion d8, Stealth d8
      pace: 5
      parry: 5
      toughness: 6
      hindrances: Code of Honor, Stubborn
      gear: Harpoon (Str+d6, or thrown 3/6/12)
      abilities:
        Amphibious: Swims at Pace 8, and stays under for an hour.
        Reel in: A harpoon hit with a raise drags the victim 3 inches closer.
    old-school:
      hd: 2
      ac: 7
      attacks: harpoon (1d8, thrown 20/40/60′)
      move: 90
      swim: 150
      morale: 8
      abilities:
        Amphibious: Stays under for an hour.
        Reel in: Anyone hit by a throw saves against paralysis or is dragged 20′ closer.
    neutral:
      threat: moderate
      behaviour: States its claim at length. If it is ignored, harpoons a trespasser from under water and reels them in.
      weakness: Bound by any promise or precedent. Slow on land.
  tender:
    text: A Wright repair machine like a brass spider, the size of a dog. It mends things that are not broken.
    savage-worlds:
      attributes: {agility: d8, smarts: d4, spirit: d4, strength: d6, vigor: d6}
      skills: Athletics d8, Fighting d6, Notice d6, Repair d10, Stealth d6
      pace: 6
      parry: 5
      toughness: 6 (2)
      size: -1
      gear: Cutting torch (2d4, AP 4)
      abilities:
        Machine: Does not breathe, sicken or fear.
        Dismantle: On a raise it takes a piece of gear apart instead of doing damage.
    old-school:
      hd: 1+1*
      ac: 5
      attacks: cutting torch (1d6)
      move: 120
      morale: 12
      abilities:
        Machine: Ignores sleep, charm, gas and poison.
        Dismantle: On a natural 18 or more, it takes a piece of gear apart instead.
    neutral:
      threat: slight
      behaviour: Takes gear apart, with a torch that cuts any armour, and burns only those who get in the way.
      weakness: Will leave anything for something more broken.
  watch-globe:
    text: A floating glass ball with an iris, still reporting to nobody.
    savage-worlds:
      attributes: {agility: d10, smarts: d4, spirit: d4, strength: d4, vigor: d6}
      skills: Athletics d4, Notice d10, Shooting d6, Stealth d8
      pace: 10
      parry: 2
      toughness: 4 (1)
      size: -2
      gear: Needle ray (6/12/24, 2d4, AP 2)
      abilities:
        Machine: Flies. Does not breathe, sicken or fear.
        Alarm: Unless smashed within two rounds, it wakes every machine in earshot.
    old-school:
      hd: 1*
      ac: 5
      attacks: needle ray (1d4, 30/60/90′)
      fly: 180
      morale: 12
      abilities:
        Machine: Ignores sleep, charm, gas and poison.
        Alarm: Unless smashed within two rounds, it wakes every machine in earshot.
    neutral:
      threat: slight
      behaviour: Follows and stares, and stings with a thin ray if touched. Moments after it takes alarm, it wakes every machine in earshot.
      weakness: One good blow, or a bag.
  sentinel:
    text: Twelve feet of green Wright metal on three legs, guarding what it was last told to.
    savage-worlds:
      attributes: {agility: d6, smarts: d4, spirit: d8, strength: d12, vigor: d10}
      skills: Athletics d4, Fighting d8, Notice d6, Shooting d8, Stealth d4
      pace: 6
      parry: 6
      toughness: 14 (4)
      size: +3
      gear: Pincer (Str+d6), heat ray (15/30/60, 3d6, AP 2)
      abilities:
        Machine: Does not breathe, sicken or fear.
        Worn out: Its ray glows for a round before firing. A shot at the open shutter (−4) ignores armour.
    old-school:
      hd: 7*
      ac: 1
      attacks: pincer (2d6) or heat ray (3d6, 80/160/240′)
      move: 120
      morale: 12
      abilities:
        Machine: Ignores sleep, charm, gas and poison.
        Worn out: Its ray glows for a round before firing, and meanwhile the open shutter is AC 7 [12].
    neutral:
      threat: deadly
      behaviour: Warns in a dead language, then burns whoever comes on. Swords and pistols barely mark it. It never leaves its post.
      weakness: Its ray glows before firing, and the open shutter is unarmoured.
  harvester:
    text: A barn-sized Wright engine on rollers, which reaps whatever stands up.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d4, smarts: d4, spirit: d8, strength: d12+4, vigor: d12}
      skills: Athletics d4, Fighting d6, Notice d4, Stealth d4
      pace: 5
      parry: 5
      toughness: 20 (4)
      size: +8
      gear: Reaping arms (Str+d6, against everyone in front)
      abilities:
        Machine: Does not breathe, sicken or fear.
        Stop lever: On its back. Reaching it takes two Athletics rolls, and pulling it a Strength roll.
    old-school:
      hd: 13*
      ac: 1
      attacks: reaping arms (2d8, against everyone in front)
      move: 90
      morale: 12
      abilities:
        Machine: Ignores sleep, charm, gas and poison.
        Stop lever: On its back. Reaching it takes two Dexterity checks, and pulling it a Strength check.
    neutral:
      threat: overwhelming
      behaviour: Rolls in a straight line at a walk, and cuts and bales everything that stands in front of it.
      weakness: Ignores whatever lies flat. A stiff lever on its back stops it.
  loper:
    text: "The common mount: six legs, a long neck and a grudge."
    savage-worlds:
      attributes: {agility: d8, smarts: d4 (A), spirit: d6, strength: d10, vigor: d8}
      skills: Athletics d8, Fighting d4, Notice d6, Stealth d4
      pace: 10
      parry: 4
      toughness: 8
      size: +2
      gear: Kick (Str+d4)
      abilities:
        Spit: Once a day, at 3 inches. The target rolls Agility or is Distracted.
    old-school:
      hd: 3
      ac: 7
      attacks: kick (1d6)
      move: 210
      morale: 6
      abilities:
        Spit: Once a day, a target within 20′ saves against breath or is blind for a round.
    neutral:
      threat: slight
      behaviour: Carries a rider all day, and waits for a chance to kick. Spits in the eye, accurately.
      weakness: Will follow anyone with food.
  drumback:
    text: A wagon-sized grazer that signals by beating its hollow hump with its tail.
    savage-worlds:
      attributes: {agility: d4, smarts: d4 (A), spirit: d6, strength: d12+2, vigor: d10}
      skills: Athletics d4, Fighting d6, Notice d6, Stealth d4
      pace: 6
      parry: 5
      toughness: 13 (2)
      size: +4
      gear: Tail club (Str+d6)
      abilities:
        Stampede: Anyone in the way of a running herd must Evade or take 3d6.
    old-school:
      hd: 7
      ac: 5
      attacks: tail club (2d6)
      move: 120
      morale: 6
      abilities:
        Stampede: Anyone in the way of a running herd saves against breath or takes 3d6.
    neutral:
      threat: serious
      behaviour: Placid, but clubs whatever comes up behind it. One alarm beat sets the whole herd running, and that is deadly.
      weakness: A good drummer can steer a herd.
  sickle hound:
    text: A hairless pack hunter with one hooked claw on its chest. It whistles.
    savage-worlds:
      attributes: {agility: d8, smarts: d6 (A), spirit: d6, strength: d6, vigor: d6}
      skills: Athletics d8, Fighting d6, Notice d10, Stealth d6
      pace: 9
      parry: 5
      toughness: 4
      size: -1
      gear: Hook (Str+d6)
      abilities:
        Hamstring: A victim it Shakes loses 2 Pace until the fight ends.
    old-school:
      hd: 1+2
      ac: 7
      attacks: hook (1d6)
      move: 180
      morale: 7
      abilities:
        Hamstring: A hit for 5 or more halves the victim's movement until the fight ends.
    neutral:
      threat: moderate
      behaviour: The pack surrounds its prey, whistling, then darts in by turns to lame it.
      weakness: Copying the whistles throws it into confusion.
  carpet cat:
    text: A predator ten feet square and four inches thick, coloured like whatever it lies on.
    savage-worlds:
      attributes: {agility: d8, smarts: d6 (A), spirit: d6, strength: d10, vigor: d8}
      skills: Athletics d8, Fighting d8, Notice d6, Stealth d12
      pace: 6
      parry: 6
      toughness: 7
      size: +1
      gear: Belly teeth (Str+d6)
      abilities:
        Roll up: Grapples at +2 anyone who steps on it. Half of any damage done to it then goes to the victim.
    old-school:
      hd: 4*
      ac: 7
      attacks: belly teeth (1d8)
      move: 120
      morale: 8
      abilities:
        Roll up: Surprises on 1–5. Whoever steps on it saves against paralysis or is wrapped, bitten each round with no roll, and takes half of any damage done to it.
    neutral:
      threat: serious
      behaviour: Lies flat until trodden on, then rolls up its victim and chews. Blows at it hurt the person inside.
      weakness: A thrown stone or a probing stick gives it away.
  gorrow:
    text: Thirty feet of scarlet muscle with a jaw that opens sideways. Nothing hunts it.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d6, smarts: d4 (A), spirit: d10, strength: d12+4, vigor: d12}
      skills: Athletics d8, Fighting d8, Intimidation d10, Notice d6, Stealth d4
      pace: 8
      parry: 6
      toughness: 15 (2)
      size: +5
      gear: Bite (Str+d8)
      abilities:
        Bellow: Once a fight, all within 10 inches roll Spirit or are Shaken.
        Blind spot: It cannot see straight ahead, and attacks at −2 anyone who stands their ground there.
    old-school:
      hd: 11*
      ac: 3
      attacks: bite (4d6)
      move: 150
      morale: 10
      abilities:
        Bellow: Once a fight, all within 60′ save against paralysis or lose a round.
        Blind spot: It cannot see straight ahead, and attacks at −4 anyone who stands their ground there.
    neutral:
      threat: overwhelming
      behaviour: Bellows to freeze its prey, runs down whatever bolts, and bites it in half.
      weakness: It cannot see straight ahead, so the safest thing is to stand right in front.
  bellfloat:
    text: A gasbag as big as a hayrick, trailing forty feet of stinging threads.
    savage-worlds:
      attributes: {agility: d4, smarts: d4 (A), spirit: d4, strength: d8, vigor: d6}
      skills: Athletics d6, Fighting d6, Notice d4, Stealth d6
      pace: 3
      parry: 5
      toughness: 7
      size: +2
      gear: Threads (Str+d4, Reach 6)
      abilities:
        Hoist: Flies. A grappled victim rises ten feet a round.
        Gasbag: A Wound from fire or a ray bursts it, for 2d6 in a Medium Blast Template.
    old-school:
      hd: 3*
      ac: 9
      attacks: threads (1d6, reaching 40′)
      fly: 60
      morale: 12
      abilities:
        Hoist: A victim hit saves against paralysis or rises 10′ a round.
        Gasbag: Fire or a ray bursts it, for 2d6 to all in 20′; a save against breath halves it.
    neutral:
      threat: moderate
      behaviour: Drifts in silence, and hoists whatever its threads touch.
      weakness: Cannot go upwind. Fire or a ray bursts it, which is bad for anyone near it or hanging from it.
  spore walker:
    text: A body, once anyone's, that a fungus is taking somewhere damp.
    savage-worlds:
      attributes: {agility: d4, smarts: d4, spirit: d4, strength: d8, vigor: d8}
      skills: Athletics d4, Fighting d6, Notice d4, Stealth d4
      pace: 4
      parry: 5
      toughness: 6
      gear: Fists (Str+d4)
      abilities:
        Puff: When it falls, anyone adjacent rolls Vigor or coughs for a day (Fatigue).
        Salt: A thrown handful does it 2d6.
    old-school:
      hd: 2*
      ac: 8
      attacks: fists (1d6)
      move: 60
      morale: 12
      abilities:
        Puff: When it falls, all within 5′ save against poison or cough for a day, with −1 on attacks and no chance to surprise.
        Salt: A thrown handful does it 2d6.
        Mindless: Ignores sleep and charm.
    neutral:
      threat: moderate
      behaviour: Plods towards damp breath, and feels no blows. When it falls, it bursts into spores that bring a day of coughing.
      weakness: Salt shrivels it.
  rootler:
    text: A bad-tempered, plated digger with a spade for a face. Excellent roasted.
    savage-worlds:
      attributes: {agility: d6, smarts: d4 (A), spirit: d8, strength: d10, vigor: d8}
      skills: Athletics d6, Fighting d6, Notice d8, Stealth d4
      pace: 7
      parry: 5
      toughness: 9 (2)
      size: +1
      gear: Spade (Str+d4)
      abilities:
        Toss: On a raise the victim lands 2 inches away, prone.
    old-school:
      hd: 3+1
      ac: 4
      attacks: spade (1d8)
      move: 120
      morale: 9
      abilities:
        Toss: On a natural 18 or more, the victim lands 10′ away, prone.
    neutral:
      threat: serious
      behaviour: Charges anyone near its diggings, and tosses them aside. Its plates turn most blows.
      weakness: Soft underneath, and never chases far.
  sip moth swarm:
    text: A cloud of silver moths that drink electricity, and will settle for nerves.
    savage-worlds:
      attributes: {agility: d10, smarts: d4 (A), spirit: d8, strength: d4, vigor: d8}
      skills: Athletics d4, Notice d8, Stealth d6
      pace: 8
      parry: 2
      toughness: 6
      gear: Sparks (2d4 to all in a Medium Blast Template, no roll)
      abilities:
        Cloud: Flies. Only smoke, fire or water harms it.
        Drain: Empties one cell a round, and will follow a thrown one.
    old-school:
      hd: 3*
      ac: 7
      attacks: sparks (1d4 to all in 20′, with no roll)
      fly: 150
      morale: 10
      abilities:
        Cloud: Only smoke, fire or water harms it, each for 1d6 a round.
        Drain: Empties one cell a round, and will follow a thrown one.
    neutral:
      threat: moderate
      behaviour: Settles on whoever carries cells, and empties them one by one, stinging everyone near with sparks. Weapons are useless.
      weakness: Smoke, fire or water. It will follow a thrown cell.
  prism crab:
    text: A table-sized crab that cooks its food with a lens grown on its back.
    savage-worlds:
      attributes: {agility: d4, smarts: d4 (A), spirit: d6, strength: d8, vigor: d8}
      skills: Athletics d4, Fighting d6, Notice d6, Shooting d6, Stealth d8
      pace: 4
      parry: 5
      toughness: 9 (3)
      gear: Claw (Str+d4), sunbeam (10/20/40, 2d6)
      abilities:
        Lens: No beam without sunlight. Taken whole, the lens is worth 40 silver.
    old-school:
      hd: 3*
      ac: 3
      attacks: claw (1d6) or sunbeam (2d4, 50/100/150′)
      move: 60
      morale: 7
      abilities:
        Lens: No beam without sunlight. Taken whole, the lens is worth 40 silver.
    neutral:
      threat: serious
      behaviour: Passes for a crystal, and burns its prey from twenty yards off. Its shell turns most blades. The lens, taken whole, is worth 40 silver.
      weakness: Slow, and has no beam in shade.
  glass stalker:
    text: A transparent hunter on four stilts. Usually all that shows is its last meal.
    savage-worlds:
      attributes: {agility: d10, smarts: d6 (A), spirit: d6, strength: d8, vigor: d6}
      skills: Athletics d8, Fighting d8, Notice d8, Stealth d10
      pace: 8
      parry: 6
      toughness: 6
      size: +1
      gear: Forelimbs (Str+d8, Reach 1)
      abilities:
        Clear: Attacks on it are at −2 until it is marked with paint or mud. Rays pass through.
        Brittle: Blunt weapons do 2 more damage.
    old-school:
      hd: 4*
      ac: 3
      attacks: 2 forelimbs (1d8)
      move: 150
      morale: 8
      abilities:
        Clear: Surprises on 1–4, and rays pass through it. Is AC 7 [12] once marked with paint or mud.
        Brittle: Blunt weapons do +2 damage.
    neutral:
      threat: serious
      behaviour: Walks unseen beside a party, and spears whoever strays. Rays pass through it.
      weakness: Paint or mud shows it up, and blunt weapons shatter it.
  gulper:
    text: A buried throat, twelve feet deep, with a tongue like a hawser.
    savage-worlds:
      attributes: {agility: d4, smarts: d4 (A), spirit: d6, strength: d12, vigor: d10}
      skills: Athletics d8, Fighting d8, Notice d6, Stealth d10
      pace: 1
      parry: 6
      toughness: 10
      size: +3
      gear: Tongue (grapples at Reach 4)
      abilities:
        Swallow: A victim held for two rounds goes down, and takes 2d6 a round. Soap or spirits make it retch.
    old-school:
      hd: 6*
      ac: 6
      attacks: tongue (holds, reaching 25′)
      move: 0
      morale: 12
      abilities:
        Swallow: A victim held for two rounds goes down, and takes 1d8 a round. A Strength check or 6 damage to the tongue frees them first. Soap or strong drink makes it retch.
    neutral:
      threat: serious
      behaviour: Whips its tongue round a leg from eight yards off, and swallows. The victim lasts a minute or two.
      weakness: Cannot give chase. Soap or strong drink makes it retch.
  star tick:
    text: A red-hot, fist-faced grub that hatches from meteors and eats metal.
    savage-worlds:
      attributes: {agility: d6, smarts: d4 (A), spirit: d6, strength: d6, vigor: d8}
      skills: Athletics d6, Fighting d6, Notice d6, Stealth d4
      pace: 6
      parry: 5
      toughness: 7 (3)
      size: -2
      gear: Jaws (Str+d4, AP 4)
      abilities:
        Gnaw: A raise takes 1 from the victim's metal armour for good.
        Quench: A bucket of water cracks its shell, removing its armour.
    old-school:
      hd: 1*
      ac: 3
      attacks: jaws (1d4)
      move: 120
      morale: 9
      abilities:
        Gnaw: On a natural 18 or more, the victim's metal armour is 1 worse for good.
        Quench: A bucket of water cracks its shell, making it AC 9 [10].
    neutral:
      threat: slight
      behaviour: Swarms towards the smell of metal, and eats holes in swords and armour, burning whoever wears them.
      weakness: Water cracks its shell. It stops for thrown scrap.
  razorkite:
    text: A living diamond of skin, eight feet across, with a saw-edged tail.
    savage-worlds:
      attributes: {agility: d10, smarts: d4 (A), spirit: d6, strength: d6, vigor: d6}
      skills: Athletics d10, Fighting d8, Notice d10, Stealth d6
      pace: 1
      parry: 6
      toughness: 5
      gear: Tail (Str+d6)
      abilities:
        Cut rope: It attacks lines and rigging before people.
        Flier: Pace 14 in the air. Helpless on the ground, or in dead calm.
    old-school:
      hd: 2
      ac: 6
      attacks: tail (1d8)
      fly: 300
      morale: 7
      abilities:
        Cut rope: It attacks lines and rigging before people.
        Windborne: Helpless on the ground, or in dead calm.
    neutral:
      threat: moderate
      behaviour: Saws through ropes and rigging, and feeds on what falls. Slashes at people only in passing.
      weakness: Helpless on the ground, or in dead calm.
  fivehand:
    text: A shaggy climber with five arms set like spokes, which travels by cartwheel and steals for pleasure.
    savage-worlds:
      attributes: {agility: d8, smarts: d8 (A), spirit: d6, strength: d10, vigor: d8}
      skills: Athletics d12, Fighting d6, Notice d6, Stealth d8, Thievery d8
      pace: 8
      parry: 5
      toughness: 7
      size: +1
      gear: Fists (Str+d4), rocks (4/8/16, Str+d4)
      abilities:
        No back: Foes get no Gang Up bonus against it.
    old-school:
      hd: 3
      ac: 7
      attacks: 2 fists (1d4) or rock (1d6, 20/40/60′)
      move: 150
      morale: 6
      abilities:
        No back: Cannot be flanked or surprised.
        Pilfer: Instead of doing damage, a hit takes something, which it carries up the nearest stalk.
    neutral:
      threat: moderate
      behaviour: Grabs a pack, cartwheels up the nearest height, and throws rocks at pursuers. It cannot be crept up on.
      weakness: Will swap its prize for anything more interesting.
  grasper:
    text: A rooted knot of tendrils, each as thick as a thigh, round a beak.
    savage-worlds:
      attributes: {agility: d6, smarts: d4 (A), spirit: d4, strength: d10, vigor: d8}
      skills: Athletics d8, Fighting d6, Notice d6, Stealth d8
      pace: 0
      parry: 5
      toughness: 8
      size: +2
      gear: Beak (Str+d6), tendrils (grapple two victims at Reach 3)
      abilities:
        Feels warmth: Ignores anyone coated in cold mud.
    old-school:
      hd: 5*
      ac: 6
      attacks: 2 tendrils (hold, reaching 20′) and beak (2d6)
      move: 0
      morale: 12
      abilities:
        Hold: The beak bites only those held. A Strength check or 5 damage to the tendril frees them.
        Feels warmth: Ignores anyone coated in cold mud.
    neutral:
      threat: serious
      behaviour: Passes for a plant, seizes two people at once from six yards off, and feeds them to its beak.
      weakness: Rooted. It ignores anyone coated in cold mud.
  jolt eel:
    text: Nine feet of blue ribbon, which can cross wet ground.
    savage-worlds:
      attributes: {agility: d8, smarts: d4 (A), spirit: d6, strength: d6, vigor: d6}
      skills: Athletics d8, Fighting d6, Notice d6, Stealth d8
      pace: 3
      parry: 5
      toughness: 5
      gear: Bite (Str+d4)
      abilities:
        Jolt: Every third round, all in water within 2 inches roll Vigor or are Stunned. A live eel fills a cell in a night.
        Swimmer: Pace 8 in water.
    old-school:
      hd: 2*
      ac: 7
      attacks: bite (1d4)
      move: 60
      swim: 150
      morale: 7
      abilities:
        Jolt: Every third round, all in water within 10′ save against wands or are stunned for a round. A live eel fills a cell in a night.
    neutral:
      threat: moderate
      behaviour: Stuns everyone in the water near it, and bites while they flounder. A live one fills a cell in a night.
      weakness: Its shock does not reach dry ground, and takes a few moments to return.
  thought leech:
    text: A thumb-sized slug that rides behind the ear and has opinions.
    savage-worlds:
      attributes: {agility: d6, smarts: d8, spirit: d8, strength: d4, vigor: d6}
      skills: Athletics d6, Fighting d6, Notice d6, Persuasion d8, Stealth d10
      pace: 2
      parry: 5
      toughness: 1
      size: -4
      gear: Bite (attaches, without damage)
      abilities:
        Steer: Each dawn its host rolls Spirit or follows its wishes that day. Strong drink makes it let go.
    old-school:
      hd: 1/4*
      ac: 7
      attacks: bite (attaches, without damage)
      move: 30
      morale: 7
      abilities:
        Steer: Each dawn its host saves against spells or follows its wishes that day. Strong drink makes it let go.
    neutral:
      threat: moderate
      behaviour: Creeps on to a sleeper. On most days after that, the host does what it wants, and thinks the ideas their own.
      weakness: Strong drink makes it let go, and then a thumb can crush it.
  hullbreaker:
    text: A sixty-foot swimmer with a ram of bone, which takes boats for rivals.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d4, smarts: d4 (A), spirit: d8, strength: d12+6, vigor: d12}
      skills: Athletics d8, Fighting d6, Notice d6, Stealth d4
      pace: 0
      parry: 5
      toughness: 18 (2)
      size: +8
      gear: Ram (Str+d8)
      abilities:
        Swimmer: Pace 10 in water, which it never leaves. It loses interest in any boat that lowers its mast.
    old-school:
      hd: 14
      ac: 4
      attacks: ram (4d6)
      swim: 180
      morale: 9
      abilities:
        Rival: Three rams sink any boat. It loses interest in one that lowers its mast.
    neutral:
      threat: overwhelming
      behaviour: Swims alongside to compare lengths, then rams until the boat sinks. It ignores swimmers.
      weakness: Loses interest in any boat that lowers its mast.
  undercrew hunter:
    text: A blind, white descendant of castaways who took shelter in the Wrights' tunnels. It finds its way by clicking.
    savage-worlds:
      attributes: {agility: d8, smarts: d6, spirit: d6, strength: d6, vigor: d6}
      skills: Athletics d8, Fighting d8, Notice d10, Stealth d10
      pace: 6
      parry: 6
      toughness: 5
      hindrances: Outsider (Major)
      edges: Assassin
      gear: Bone pick (Str+d6), wire noose
      abilities:
        Echoes: Takes no penalty for darkness, and strikes at lamps first.
        Keen ears: After a loud noise, it rolls Vigor or is Distracted.
    old-school:
      hd: 1+1
      ac: 8
      attacks: bone pick (1d6)
      move: 120
      morale: 7
      abilities:
        Echoes: Needs no light, surprises on 1–4 in the dark, and strikes at lamps first.
        Keen ears: After a loud noise, it saves against paralysis or has −4 to hit for a round.
    neutral:
      threat: moderate
      behaviour: Breaks the lamps first, then takes the hindmost with a wire noose.
      weakness: A loud noise leaves it lost for a moment.
  afterimage:
    text: The shape of someone killed by a ray, burnt into the air and still moving.
    savage-worlds:
      attributes: {agility: d8, smarts: d4, spirit: d8, strength: d4, vigor: d6}
      skills: Athletics d4, Fighting d6, Intimidation d8, Notice d6, Stealth d4
      pace: 8
      parry: 5
      toughness: 5
      gear: Burning touch (2d6, AP 2)
      abilities:
        Made of light: Only water, or a blow from a mirror or polished blade, harms it. A bucketful does 2d6.
        Fed by rays: A ray that hits it gives it an extra attack on its next turn.
    old-school:
      hd: 3**
      ac: 7
      attacks: burning touch (1d8)
      move: 150
      morale: 12
      abilities:
        Made of light: Only magic, water, or a blow from a mirror or polished blade harms it. A bucketful does 2d6.
        Fed by rays: A ray that hits it gives it an extra attack next round.
    neutral:
      threat: serious
      behaviour: Acts out its last moments, and burns whoever it takes for its killer. Most weapons pass through, and rays make it faster.
      weakness: Water, a mirror or a polished blade.
  rock borer:
    text: Forty feet of plated worm with a white-hot snout, which melts its way through stone.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d4, smarts: d4 (A), spirit: d8, strength: d12+3, vigor: d10}
      skills: Athletics d6, Fighting d8, Notice d8, Stealth d4
      pace: 6
      parry: 6
      toughness: 15 (3)
      size: +5
      gear: Snout (Str+d6, AP 4)
      abilities:
        Tunnels: Moves through rock at Pace 2, towards the loudest steady beat.
        Quench: A barrel of water on the snout Stuns it, and cracks off its armour.
    old-school:
      hd: 10*
      ac: 2
      attacks: snout (3d8)
      move: 120
      morale: 9
      abilities:
        Tunnels: Moves through rock at 30′ (10′), towards the loudest steady beat.
        Quench: A barrel of water on the snout stuns it for 1d4 rounds, and makes it AC 7 [12].
    neutral:
      threat: overwhelming
      behaviour: Comes through the wall towards the loudest steady beat, and melts whatever is making it.
      weakness: Can be led with a drum. A barrel of water on the snout stuns it and cracks off its plates.
  black engine:
    text: A Wright war machine, a silent wedge twenty feet across, which flies at the height of a roof.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d8, smarts: d6, spirit: d8, strength: d12, vigor: d10}
      skills: Athletics d4, Fighting d6, Notice d8, Shooting d8, Stealth d8
      pace: 12
      parry: 5
      toughness: 15 (4)
      size: +4
      gear: Wing edge (Str+d6), furnace ray (20/40/80, 3d8, AP 4)
      abilities:
        Machine: Flies. Does not breathe, sicken or fear.
        Vents: It cannot fire two rounds running. In the round after a shot, it has no armour from below.
    old-school:
      hd: 10**
      ac: 0
      attacks: wing edge (2d6) or furnace ray (5d6, 100/200/400′)
      fly: 240
      morale: 12
      abilities:
        Machine: Ignores sleep, charm, gas and poison.
        Vents: It cannot fire two rounds running. In the round after a shot, it is AC 7 [12] from below.
    neutral:
      threat: overwhelming
      behaviour: Arrives without a sound, and burns one target after another from far beyond pistol range.
      weakness: After each shot it must open its vents, and is then unarmoured from below.
