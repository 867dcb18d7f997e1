creatures:
  jackal:
    text: Bold in numbers, and after the baggage more than its owner.
    savage-worlds:
      attributes: {agility: d8, smarts: d6 (A), spirit: d6, strength: d4, vigor: d6}
      skills: Athletics d6, Fighting d4, Notice d10, Stealth d8
      pace: 8
      parry: 4
      toughness: 4
      size: -1
      gear: Bite (Str+d4)
      abilities:
        Snatch: With a raise it makes off with a pouch or waterskin instead of doing damage.
    old-school:
      hd: 1-1
      ac: 7
      attacks: bite (1d4)
      move: 180
      morale: 5
      abilities:
        Snatch: On a natural 18 or more, it makes off with a pouch or waterskin instead.
    neutral:
      threat: slight
      behaviour: Circles the camp after dark, and darts in for a pouch or a waterskin while another draws the watch.
      weakness: A well-aimed stone.
  hyena:
    text: Follows for days, and picks whoever is slowest.
    savage-worlds:
      attributes: {agility: d6, smarts: d6 (A), spirit: d6, strength: d8, vigor: d8}
      skills: Athletics d6, Fighting d6, Notice d8, Stealth d6
      pace: 8
      parry: 5
      toughness: 6
      gear: Bite (Str+d6)
      abilities:
        Cull: +2 to Fighting against anyone with Fatigue.
    old-school:
      hd: 2
      ac: 7
      attacks: bite (1d8)
      move: 150
      morale: 7
      abilities:
        Cull: Has +2 to hit anyone who is exhausted, or down to half their hit points.
    neutral:
      threat: moderate
      behaviour: The pack keeps its distance until someone is hurt or worn out, then all go for that one.
      weakness: Backs off from a party that looks fresh and keeps together.
  lion:
    text: Lean, dust-coloured and fond of waterholes.
    savage-worlds:
      attributes: {agility: d8, smarts: d6 (A), spirit: d8, strength: d12, vigor: d8}
      skills: Athletics d8, Fighting d8, Notice d8, Stealth d10
      pace: 8
      parry: 6
      toughness: 8
      size: +2
      gear: Teeth and claws (Str+d6)
      abilities:
        Bear down: A hit from hiding also knocks the victim prone.
    old-school:
      hd: 5
      ac: 6
      attacks: 2 claws (1d4) and bite (1d10)
      move: 150
      morale: 8
      abilities:
        Bear down: Surprises on 1–3, and a hit from hiding knocks the victim down.
    neutral:
      threat: serious
      behaviour: Lies up near water, bears down one victim from hiding, and drags the body off. Then it wants only to be left alone.
      weakness: Gives up a long chase, and will not pass a fire.
  baboon:
    text: A thief with a dog's teeth and a large family.
    savage-worlds:
      attributes: {agility: d8, smarts: d8 (A), spirit: d6, strength: d6, vigor: d6}
      skills: Athletics d10, Fighting d6, Notice d8, Stealth d6, Thievery d8
      pace: 7
      parry: 5
      toughness: 4
      size: -1
      gear: Bite (Str+d4), stones (3/6/12, Str)
      abilities:
        Climber: Full Pace on rock, walls and trunks.
    old-school:
      hd: 1
      ac: 7
      attacks: bite (1d4) or stone (1d3, 10/30/50′)
      move: 120
      morale: 6
      abilities:
        Climber: Moves at full speed on rock, walls and trunks.
    neutral:
      threat: slight
      behaviour: The troop throws stones from above while the boldest rifle the packs. Hurt a young one and they all come down.
      weakness: Can be bought with fruit.
  camel:
    text: Carries eight skins and a rider, under protest.
    savage-worlds:
      attributes: {agility: d4, smarts: d6 (A), spirit: d8, strength: d12, vigor: d10}
      skills: Athletics d6, Fighting d4, Notice d6, Stealth d4
      pace: 8
      parry: 4
      toughness: 10
      size: +3
      gear: Kick (Str)
      abilities:
        Dry march: Goes six days without water before it must roll for thirst.
    old-school:
      hd: 3
      ac: 7
      attacks: kick (1d4)
      move: 150
      morale: 6
      abilities:
        Dry march: Goes six days without water before it suffers from thirst.
    neutral:
      threat: slight
      behaviour: Spits, kicks and sits down when overloaded. Goes six days without water.
      weakness: Remembers who was kind to it.
  oryx:
    text: A white antelope with horns like lances. It stands its ground.
    savage-worlds:
      attributes: {agility: d8, smarts: d4 (A), spirit: d8, strength: d10, vigor: d8}
      skills: Athletics d8, Fighting d6, Notice d8, Stealth d6
      pace: 9
      parry: 5
      toughness: 7
      size: +1
      edges: First Strike
      gear: Horns (Str+d6)
    old-school:
      hd: 3
      ac: 7
      attacks: horns (2d4)
      move: 210
      morale: 8
      abilities:
        Set horns: Strikes first, for double damage, at anyone who charges it.
    neutral:
      threat: moderate
      behaviour: Never starts a fight, but spears whoever runs at it. Followed quietly, it leads to water.
      weakness: Stands still to face archers.
  crocodile:
    text: Left behind when the rivers shrank, and patient.
    savage-worlds:
      attributes: {agility: d4, smarts: d4 (A), spirit: d6, strength: d12, vigor: d10}
      skills: Athletics d8, Fighting d6, Notice d6, Stealth d10
      pace: 3
      parry: 5
      toughness: 11 (2)
      size: +2
      gear: Jaws (Str+d6)
      abilities:
        Pull in: A hit with a raise grapples and drags the victim into the water, where its Pace is 7.
    old-school:
      hd: 4
      ac: 4
      attacks: jaws (2d6)
      move: 60
      swim: 120
      morale: 8
      abilities:
        Pull in: Surprises on 1–4 from water. A victim hit saves against paralysis or is dragged in, and bitten each round with no roll.
    neutral:
      threat: serious
      behaviour: Takes whoever stoops to drink, and holds them under. Its back turns most blades.
      weakness: Slow on land. A cord will hold its jaws shut.
  horned viper:
    text: Lies under the dust with only its brows showing.
    savage-worlds:
      attributes: {agility: d8, smarts: d4 (A), spirit: d6, strength: d4, vigor: d4}
      skills: Athletics d4, Fighting d6, Notice d6, Stealth d12
      pace: 4
      parry: 5
      toughness: 1
      size: -3
      gear: Fangs (no damage)
      abilities:
        Venom: Anyone hit rolls Vigor or takes a Wound, and again in an hour unless treated with Healing.
    old-school:
      hd: 1/2*
      ac: 7
      attacks: fangs (1 and venom)
      move: 60
      morale: 7
      abilities:
        Buried: Surprises on 1–5.
        Venom: Save against poison or take 1d6, and again in an hour unless the bite is treated.
    neutral:
      threat: moderate
      behaviour: Strikes the hand or foot that comes down beside it. The bite is grave, and can kill in an hour unless treated.
      weakness: Easily killed once seen. Probe with a stick.
  giant scorpion:
    text: As long as a cart, and the colour of honey.
    savage-worlds:
      attributes: {agility: d6, smarts: d4 (A), spirit: d8, strength: d10, vigor: d8}
      skills: Athletics d6, Fighting d8, Notice d4, Stealth d8
      pace: 6
      parry: 6
      toughness: 11 (3)
      size: +2
      gear: Claws (Str+d4), sting (Str+d6)
      abilities:
        Sting: Anyone Shaken or Wounded by it rolls Vigor or cannot use their legs for an hour.
    old-school:
      hd: 4*
      ac: 3
      attacks: 2 claws (1d6) and sting (1d4 and venom)
      move: 120
      morale: 10
      abilities:
        Sting: Save against poison, or lose the use of both legs for an hour.
    neutral:
      threat: serious
      behaviour: Rushes from under a rock, grips with its claws, and stings. The victim's legs are dead for an hour. Its shell turns most blades.
      weakness: Nearly blind, and shuns the noon sun.
  well spider:
    text: Spans a shaft with its legs, and waits for the bucket to bring someone.
    savage-worlds:
      attributes: {agility: d10, smarts: d4 (A), spirit: d6, strength: d8, vigor: d6}
      skills: Athletics d10, Fighting d6, Notice d6, Stealth d10
      pace: 7
      parry: 5
      toughness: 5
      gear: Bite (Str+d4)
      abilities:
        Line: Throws silk with Athletics (3/6/12). A target who then loses an opposed Strength roll is hauled to it.
    old-school:
      hd: 2*
      ac: 7
      attacks: bite (1d6)
      move: 120
      morale: 7
      abilities:
        Line: A victim within 40′ saves against breath, or is hauled 20′ nearer each round until the silk is cut.
    neutral:
      threat: moderate
      behaviour: Lassoes whoever leans over or climbs down, and hauls them into the shaft.
      weakness: Its silk burns, and it retreats from a lowered torch.
  giant ant:
    text: Dog-sized, tireless, and a miner of bright things.
    savage-worlds:
      attributes: {agility: d6, smarts: d4 (A), spirit: d10, strength: d8, vigor: d6}
      skills: Athletics d6, Fighting d6, Notice d6, Stealth d4
      pace: 6
      parry: 5
      toughness: 6 (2)
      size: -1
      gear: Jaws (Str+d4)
      abilities:
        Alarm scent: Each one killed near the nest brings another in three rounds.
    old-school:
      hd: 1+1
      ac: 4
      attacks: jaws (1d6)
      move: 150
      morale: 11
      abilities:
        Alarm scent: Each one killed near the nest brings another in three rounds.
    neutral:
      threat: moderate
      behaviour: Ignores people unless they touch the nest or carry something bright. Each one killed brings another.
      weakness: Accepts anyone who smells of the nest.
  pit lurker:
    text: A pair of jaws at the bottom of a funnel of loose ground.
    savage-worlds:
      attributes: {agility: d4, smarts: d4 (A), spirit: d6, strength: d12, vigor: d10}
      skills: Athletics d6, Fighting d8, Notice d6, Stealth d10
      pace: 2
      parry: 6
      toughness: 11 (2)
      size: +2
      gear: Jaws (Str+d8)
      abilities:
        Funnel: Anyone on its slope rolls Athletics each round or slides 2 inches nearer.
    old-school:
      hd: 5*
      ac: 4
      attacks: jaws (2d8)
      move: 30
      morale: 9
      abilities:
        Funnel: Anyone on its slope saves against paralysis each round or slides 10′ nearer. The jaws are 20′ down.
    neutral:
      threat: serious
      behaviour: Flicks sand at anyone on the slope until they slide into its jaws, which can take off a leg.
      weakness: Never leaves its pit. A rope defeats it.
  sand eel:
    text: Twenty feet of blind muscle that swims through sand, silt and brine mud.
    savage-worlds:
      attributes: {agility: d6, smarts: d4 (A), spirit: d6, strength: d12, vigor: d10}
      skills: Athletics d8, Fighting d6, Notice d10, Stealth d8
      pace: 8
      parry: 5
      toughness: 11 (1)
      size: +3
      gear: Bite (Str+d8)
      abilities:
        Hunts by footfall: Cannot find anyone who keeps still or stands on rock.
        Submerge: Can be struck only in a round in which it attacks.
    old-school:
      hd: 6*
      ac: 6
      attacks: bite (2d8)
      move: 150
      morale: 8
      abilities:
        Hunts by footfall: Cannot find anyone who keeps still or stands on rock.
        Submerge: Swims through sand, and can be struck only in a round in which it attacks.
    neutral:
      threat: deadly
      behaviour: Shows as a travelling ridge, bursts up under the heaviest tread, and dives again. It can be struck only as it bites.
      weakness: Cannot find anyone who keeps still or stands on rock.
  brine crab:
    text: Shield-sized, and crusted white with salt.
    savage-worlds:
      attributes: {agility: d4, smarts: d4 (A), spirit: d6, strength: d8, vigor: d8}
      skills: Athletics d4, Fighting d6, Notice d4, Stealth d8
      pace: 5
      parry: 5
      toughness: 8 (3)
      size: -1
      gear: Pincers (Str+d4)
      abilities:
        Soluble: A skin of fresh water strips its armour.
    old-school:
      hd: 1+1
      ac: 3
      attacks: 2 pincers (1d3)
      move: 60
      morale: 7
      abilities:
        Soluble: A skin of fresh water makes it AC 8 [11].
    neutral:
      threat: moderate
      behaviour: Comes up through the crust in numbers, and nips at ankles and waterskins. Blades skid off its salt.
      weakness: Fresh water melts its armour.
  bonebreaker:
    text: A vulture big enough to lift a man, which drops its food on rocks.
    savage-worlds:
      attributes: {agility: d8, smarts: d6 (A), spirit: d6, strength: d12, vigor: d8}
      skills: Athletics d8, Fighting d6, Notice d12, Stealth d4
      pace: 3
      parry: 5
      toughness: 8
      size: +2
      gear: Beak (Str+d6)
      abilities:
        Wings: Flies at Pace 14.
        Lift: Carries a grappled victim 20 feet higher each round.
    old-school:
      hd: 4*
      ac: 7
      attacks: beak (1d8) or talons (1d4)
      move: 30
      fly: 360
      morale: 7
      abilities:
        Lift: A victim hit by the talons saves against paralysis or is carried 20′ higher each round, and dropped after three.
    neutral:
      threat: serious
      behaviour: Snatches a straggler from open ground, climbs, and lets go over rocks.
      weakness: Cannot lift two who are roped together.
  basking drake:
    text: A wingless lizard, thirty feet long, that stores the day's heat.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d6, smarts: d6 (A), spirit: d10, strength: d12+3, vigor: d12}
      skills: Athletics d6, Fighting d8, Notice d8, Stealth d4
      pace: 7
      parry: 6
      toughness: 15 (3)
      size: +4
      gear: Bite (Str+d8)
      abilities:
        Noon breath: Every third round, all in a Cone Template must Evade or take 3d6.
        Cold blood: From midnight to dawn it has no breath and half Pace.
    old-school:
      hd: 9**
      ac: 2
      attacks: bite (3d6)
      move: 120
      morale: 9
      abilities:
        Noon breath: Every third round, instead of biting, does 5d6 in a 50′ cone; a save against breath halves it.
        Cold blood: From midnight to dawn it has no breath, and half its movement.
    neutral:
      threat: overwhelming
      behaviour: Ignores those who keep their distance. Roused by day, it breathes furnace heat over a whole party, and needs only moments to do so again.
      weakness: From midnight to dawn it is slow, and has no breath.
  scarab swarm:
    text: A glossy carpet that eats leather first.
    savage-worlds:
      attributes: {agility: d6, smarts: d4 (A), spirit: d10, strength: d4, vigor: d8}
      skills: Athletics d4, Notice d6, Stealth d6
      pace: 5
      parry: 2
      toughness: 6
      gear: Bites (2d4 to all in a Medium Blast Template, no roll)
      abilities:
        Thousands: Only fire, water and area attacks harm it. One Wound scatters it.
    old-school:
      hd: 3*
      ac: 7
      attacks: bites (1d4 to all in 20′, with no roll)
      move: 60
      morale: 11
      abilities:
        Leather first: Ruins leather armour and waterskins in three rounds.
        Thousands: Only fire, water (1d6 a skin) and area attacks harm it.
    neutral:
      threat: moderate
      behaviour: Flows over everything in its path, eating straps, boots and waterskins, then flesh. Blades do it no real harm.
      weakness: Fire or water scatters it, and it can be outwalked.
  wasp swarm:
    text: Red wasps, which defend water as fiercely as any bailiff.
    savage-worlds:
      attributes: {agility: d10, smarts: d4 (A), spirit: d8, strength: d4, vigor: d6}
      skills: Athletics d4, Notice d8, Stealth d4
      pace: 1
      parry: 2
      toughness: 5
      gear: Stings (all in a Small Blast Template roll Vigor or take Fatigue for an hour)
      abilities:
        Thousands: Flies at Pace 7. Only fire and area attacks harm it. Smoke drives it off.
    old-school:
      hd: 2*
      ac: 7
      attacks: stings (1d3 to all in 10′, with no roll)
      fly: 120
      morale: 11
      abilities:
        Venom: Anyone stung saves against poison or has −2 on attacks for an hour.
        Thousands: Only fire and area attacks harm it. Smoke drives it off.
    neutral:
      threat: moderate
      behaviour: Attacks anyone who comes to its water, and leaves them swollen and weak for an hour. Weapons are useless.
      weakness: Smoke drives it off, and it sleeps at night.
  dust dancer:
    text: A young wind, man-high, wearing whatever it has picked up.
    savage-worlds:
      attributes: {agility: d12, smarts: d4, spirit: d6, strength: d6, vigor: d6}
      skills: Athletics d10, Fighting d6, Notice d6, Stealth d6, Thievery d8
      pace: 12
      parry: 5
      toughness: 5
      hindrances: Curious
      gear: Grit (Str+d4)
      abilities:
        Airy: Weapons do half damage. A wet cloth thrown over it with Athletics holds it fast.
    old-school:
      hd: 2*
      ac: 5
      attacks: grit (1d4)
      fly: 240
      morale: 6
      abilities:
        Airy: Weapons do half damage. A wet cloth thrown over it (a hit on AC 9 [10]) holds it fast.
    neutral:
      threat: slight
      behaviour: "Plays: snatches hats and maps, and throws grit if scolded. Will run an errand for a ribbon. Weapons barely touch it."
      weakness: A wet cloth holds it fast.
  gale lord:
    text: A grown wind with a name, a territory and a sense of what is due to it.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d10, smarts: d8, spirit: d10, strength: d12+2, vigor: d10}
      skills: Athletics d12, Fighting d8, Intimidation d10, Notice d8, Stealth d4
      pace: 18
      parry: 6
      toughness: 10
      size: +3
      hindrances: Arrogant, Code of Honor
      gear: Buffet (Str+d4, and thrown 2d6 feet)
      abilities:
        Airy: Weapons do half damage, and missiles none.
        Named: Must hear out anyone who calls it by name, and keeps its bargains.
    old-school:
      hd: 9**
      ac: 2
      attacks: 2 buffets (2d6)
      fly: 360
      morale: 10
      abilities:
        Throw: Anyone hit saves against paralysis or is thrown 2d6 feet.
        Airy: Weapons do half damage, and missiles none.
        Named: Must hear out anyone who calls it by name, and keeps its bargains.
    neutral:
      threat: overwhelming
      behaviour: Demands a greeting and a gift. If slighted, it flings people about, scatters the camp and buries the path. Arrows are useless, and blades nearly so.
      weakness: Must hear out anyone who calls it by name, and keeps its bargains.
  cinderling:
    text: A cat-sized fire spirit, affectionate and ruinous.
    savage-worlds:
      attributes: {agility: d10, smarts: d4, spirit: d6, strength: d4, vigor: d6}
      skills: Athletics d8, Fighting d6, Notice d6, Stealth d4
      pace: 8
      parry: 5
      toughness: 2
      size: -3
      gear: Scorch (2d4, and sets cloth alight on a raise)
      abilities:
        Flame: Fire heals it. A skin of water does 2d6. It can be carried in a lidded pot.
    old-school:
      hd: 1*
      ac: 6
      attacks: scorch (1d4, and sets cloth alight on a 4)
      move: 150
      morale: 6
      abilities:
        Flame: Fire heals it. A skin of water does 2d6. It can be carried in a lidded pot.
    neutral:
      threat: slight
      behaviour: Rubs against legs, and curls up in the baggage, which catches fire. Means no harm at all.
      weakness: Water kills it. It can be carried in a lidded pot.
  living blaze:
    text: A fire that has burned long enough to have opinions.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d8, smarts: d8, spirit: d10, strength: d10, vigor: d10}
      skills: Athletics d8, Fighting d8, Intimidation d8, Notice d6, Persuasion d8, Stealth d4
      pace: 7
      parry: 6
      toughness: 9
      size: +2
      hindrances: Habit (Major, fuel)
      gear: Lash (2d8, Reach 1)
      abilities:
        Flame: Weapons do half damage, and fire none. A skin of water does 2d6.
        Hungry: Takes a Wound for each hour without fuel.
    old-school:
      hd: 7**
      ac: 3
      attacks: lash (2d8, reaching 10′)
      move: 120
      morale: 9
      abilities:
        Flame: Weapons do half damage, and fire none. A skin of water does 2d6.
        Hungry: Loses 2d6 hp for each hour without fuel.
    neutral:
      threat: deadly
      behaviour: Talks well, and bargains for fuel. If refused, it lashes out with flame and takes what will burn. Blades barely harm it.
      weakness: Water hurts it, and it starves in a few hours on bare ground.
  beckoner:
    text: A mirage with an appetite. Close to, it is a thin thing like a heron.
    savage-worlds:
      attributes: {agility: d8, smarts: d8, spirit: d8, strength: d6, vigor: d6}
      skills: Athletics d4, Fighting d6, Notice d8, Persuasion d10, Stealth d10
      pace: 8
      parry: 5
      toughness: 5
      gear: Beak (Str+d6)
      abilities:
        Lure: Shows what a victim most wants. If its Persuasion beats the victim's Spirit, the victim walks towards it.
        Shimmer: Attacks on it are at −2, except in shade or darkness.
    old-school:
      hd: 3*
      ac: 4
      attacks: beak (1d8)
      move: 150
      morale: 6
      abilities:
        Lure: "Shows what each watcher most wants: save against spells or walk towards it, saving again each hour."
        Shimmer: Is AC 8 [11] in shade or darkness.
    neutral:
      threat: serious
      behaviour: Shows travellers what they most want, always a little farther on, and feeds when they drop. In sunlight it is never quite where it seems.
      weakness: In shade or darkness it is plain to see, and frail.
  thirstling:
    text: Someone who died for want of water and has not stopped looking.
    savage-worlds:
      attributes: {agility: d6, smarts: d4, spirit: d8, strength: d8, vigor: d6}
      skills: Athletics d6, Fighting d6, Notice d8, Stealth d4
      pace: 5
      parry: 5
      toughness: 5
      gear: Grasp (Str+d4)
      abilities:
        Parch: Anyone it hits rolls Vigor or takes Fatigue.
        Three swallows: Given a drink by hand, it lies down until the next dusk.
    old-school:
      hd: 1+1*
      ac: 8
      attacks: grasp (1d4 and parch)
      move: 90
      morale: 12
      abilities:
        Parch: Anyone hit saves against death or has −1 on attacks until they drink a skin of water.
        Three swallows: Undead. Given a drink by hand, it lies down until the next dusk.
    neutral:
      threat: moderate
      behaviour: Plods after the smell of water, and never stops. Its grasp draws a day's moisture from the body.
      weakness: Given a drink by hand, it lies down until the next dusk.
  salt mummy:
    text: A body cured in brine, hard as a plank.
    savage-worlds:
      attributes: {agility: d4, smarts: d4, spirit: d8, strength: d10, vigor: d10}
      skills: Athletics d4, Fighting d6, Intimidation d8, Notice d4, Stealth d4
      pace: 4
      parry: 5
      toughness: 9 (2)
      gear: Fists (Str+d4)
      abilities:
        Cured: Ignores thirst, poison and fear. A skin of fresh water strips its armour.
    old-school:
      hd: 3
      ac: 4
      attacks: fists (1d10)
      move: 60
      morale: 12
      abilities:
        Cured: Undead. Ignores sleep, charm and poison. A skin of fresh water makes it AC 8 [11].
    neutral:
      threat: serious
      behaviour: Breaks out of the crust and clubs whoever disturbed it. Blades chip it and no more.
      weakness: Slow. Fresh water softens it.
  tomb king:
    text: One of the old royalty, in resin and gold, still expecting obedience.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d6, smarts: d10, spirit: d12, strength: d10, vigor: d10}
      skills: Athletics d4, Fighting d10, Intimidation d12, Notice d8, Occult d10, Stealth d4
      pace: 5
      parry: 7
      toughness: 10 (3)
      hindrances: Arrogant, Delusional (Major, still reigns)
      edges: Command, Strong Willed
      gear: Sceptre (Str+d8)
      abilities:
        Tribute: As an action, draws the water from all within 3 inches, who roll Vigor or take Fatigue.
        Decree: If its Intimidation beats a victim's Spirit, the victim kneels for a round.
    old-school:
      hd: 8**
      ac: 2
      attacks: sceptre (2d6)
      move: 90
      morale: 11
      abilities:
        Tribute: Instead of attacking, draws the water from all within 20′, for 2d6; a save against death halves it.
        Decree: Each round, one hearer saves against spells or kneels for a round.
        Undead: Ignores sleep, charm and poison.
    neutral:
      threat: deadly
      behaviour: Gives orders, and those who hear find themselves kneeling. If defied, it draws the water out of everyone within six yards.
      weakness: Believes that it still reigns, and can be managed with ceremony and petitions.
  clay sentry:
    text: A fired-clay soldier with its orders on a tile in its mouth.
    savage-worlds:
      attributes: {agility: d4, smarts: d4, spirit: d8, strength: d10, vigor: d10}
      skills: Athletics d4, Fighting d8, Notice d6, Stealth d4
      pace: 5
      parry: 6
      toughness: 10 (2)
      size: +1
      gear: Bronze spear (Str+d6, Reach 1)
      abilities:
        Orders: Obeys its tile to the letter. Pulling the tile takes a grapple with a raise.
        Brittle: Hammers and maces ignore its armour.
    old-school:
      hd: 3
      ac: 4
      attacks: bronze spear (1d8)
      move: 90
      morale: 12
      abilities:
        Orders: Obeys its tile to the letter, and ignores sleep, charm and poison. A hit at −4 with a free hand pulls the tile.
        Brittle: Hammers and maces do double damage.
    neutral:
      threat: serious
      behaviour: Obeys its tile to the letter, spear in hand, and takes no interest in anything else.
      weakness: Hammers shatter it. It stops if the tile is pulled from its mouth.
  sphinx:
    text: A lion's body, a person's face, and centuries of boredom.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d8, smarts: d12, spirit: d10, strength: d12+1, vigor: d10}
      skills: Athletics d8, Common Knowledge d12, Fighting d10, Notice d10, Stealth d6, Taunt d10
      pace: 8
      parry: 7
      toughness: 10
      size: +3
      hindrances: Curious
      edges: Frenzy, Level Headed
      gear: Claws (Str+d8)
      abilities:
        Wings: Flies at Pace 12.
        Nose for lies: Knows when it is lied to, and has +2 to attack the liar.
    old-school:
      hd: 9*
      ac: 2
      attacks: 2 claws (2d6)
      move: 150
      fly: 240
      morale: 9
      abilities:
        Nose for lies: Knows when it is lied to, and has +2 to hit the liar.
    neutral:
      threat: overwhelming
      behaviour: Wants conversation, and pays for news or a fresh puzzle with true answers. Knows when it is lied to, and kills the liar first.
      weakness: Cannot leave a question unanswered.
  raider:
    text: A herder for most of the year.
    savage-worlds:
      attributes: {agility: d8, smarts: d6, spirit: d6, strength: d6, vigor: d8}
      skills: Athletics d6, Fighting d6, Notice d6, Riding d8, Shooting d6, Stealth d6, Survival d8
      pace: 6
      parry: 5
      toughness: 7 (1)
      edges: Steady Hands
      gear: Lance (Str+d6), bow (12/24/48, 2d6), quilted coat
      abilities:
        Loot first: Breaks off once he has an animal or a full skin.
    old-school:
      hd: 1
      ac: 7
      attacks: lance (1d6) or bow (1d6, 50/100/150′)
      move: 120
      morale: 7
      abilities:
        Mounted: Usually rides, at 180′ (60′), and shoots from the saddle with no penalty.
        Loot first: Breaks off once he has an animal or a full skin.
    neutral:
      threat: moderate
      behaviour: Rides in at dawn, shooting from the saddle, to cut out animals. Avoids killing, which starts feuds.
      weakness: Breaks off once he has an animal or a full skin.
  raider chief:
    text: Followed for as long as the luck holds.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d8, smarts: d8, spirit: d8, strength: d8, vigor: d8}
      skills: Athletics d8, Fighting d10, Intimidation d8, Notice d8, Riding d10, Shooting d8, Stealth d6, Survival d8
      pace: 6
      parry: 7
      toughness: 8 (2)
      hindrances: Overconfident
      edges: Command, Luck, Steady Hands
      gear: Sword (Str+d8), bow (12/24/48, 2d6), scale coat
      abilities:
        Rally: Once a fight, all followers in earshot stop being Shaken.
    old-school:
      hd: 5
      ac: 4
      attacks: sword (1d8+1) or bow (1d6, 50/100/150′)
      move: 120
      morale: 9
      abilities:
        Rally: Followers in earshot have +2 morale, and may reroll one failed check a fight.
    neutral:
      threat: serious
      behaviour: Names a toll, leads the charge if it is refused, and rallies those who waver.
      weakness: Cannot be seen to refuse a challenge. One public failure loses the band.
  caravan guard:
    text: Paid half on setting out and half on arrival.
    savage-worlds:
      attributes: {agility: d6, smarts: d6, spirit: d6, strength: d8, vigor: d8}
      skills: Athletics d6, Fighting d6, Notice d8, Riding d6, Stealth d4
      pace: 6
      parry: 5
      toughness: 7 (1)
      hindrances: Loyal
      gear: Spear (Str+d6), sling (4/8/16, Str+d4), hide coat
      abilities:
        Close ranks: +1 Parry beside another guard.
    old-school:
      hd: 1+1
      ac: 6
      attacks: spear (1d6) or sling (1d4, 40/80/160′)
      move: 120
      morale: 8
      abilities:
        Close ranks: AC is 1 better beside another guard.
    neutral:
      threat: moderate
      behaviour: Warns strangers off with a slingstone, then forms a hedge of spears round the goods. Never pursues.
      weakness: Will not die for a master who cannot pay.
  bailiff:
    text: An officer of the water law, in a blue sash.
    savage-worlds:
      attributes: {agility: d6, smarts: d6, spirit: d8, strength: d8, vigor: d6}
      skills: Athletics d6, Fighting d8, Intimidation d8, Notice d8, Riding d6, Stealth d4
      pace: 6
      parry: 6
      toughness: 6 (1)
      hindrances: Obligation (Major)
      gear: Measuring staff (Str+d4, Reach 1), rope, hide coat
      abilities:
        Trip: A hit with a raise also knocks the target prone.
    old-school:
      hd: 2
      ac: 7
      attacks: measuring staff (1d6)
      move: 120
      morale: 9
      gear: Rope
      abilities:
        Trip: Anyone hit saves against paralysis or is knocked down.
    neutral:
      threat: moderate
      behaviour: Reads the charge, trips the offender with a staff, and ropes them for the well-judge. Harming one closes every well to you.
      weakness: Bound by the letter of the water law.
  robber:
    text: Of tombs by preference, and of travellers between tombs.
    savage-worlds:
      attributes: {agility: d8, smarts: d6, spirit: d4, strength: d6, vigor: d6}
      skills: Athletics d8, Fighting d6, Notice d8, Stealth d8, Thievery d8
      pace: 6
      parry: 5
      toughness: 5
      hindrances: Greedy (Minor)
      edges: Thief
      gear: Pick (Str+d6), sling (4/8/16, Str+d4), lamp
      abilities:
        Used to the dark: Ignores 2 points of penalty for poor light.
    old-school:
      hd: 1
      ac: 8
      attacks: pick (1d6) or sling (1d4, 40/80/160′)
      move: 120
      morale: 6
      abilities:
        Used to the dark: Surprises on 1–3 by night or underground.
    neutral:
      threat: moderate
      behaviour: Offers a partnership, lets others go in first, and puts out the lamp when the gold is found.
      weakness: Runs from a fair fight, and will sell a friend.
  hired knife:
    text: Courteous, forgettable, and already in the camp.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d10, smarts: d8, spirit: d8, strength: d6, vigor: d6}
      skills: Athletics d8, Fighting d10, Notice d8, Persuasion d8, Stealth d10
      pace: 6
      parry: 7
      toughness: 5
      hindrances: Ruthless (Major)
      edges: Assassin, Quick
      gear: Knife (Str+d4)
      abilities:
        Viper oil: The first person cut rolls Vigor at −2 or takes an extra Wound.
    old-school:
      hd: 4**
      ac: 7
      attacks: knife (1d4)
      move: 120
      morale: 8
      abilities:
        Unawares: Has +4 to hit and does double damage against the unsuspecting.
        Viper oil: The first person cut saves against poison or dies in 1d6 turns.
    neutral:
      threat: serious
      behaviour: Makes themself useful for days, then uses an oiled knife on one sleeper. The cut kills within the hour if untreated.
      weakness: Harms nobody who has not been paid for, and can be outbid.
  spirit caller:
    text: Keeps a wind in a knotted cord or a fire in a pot, on agreed terms.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d6, smarts: d10, spirit: d8, strength: d4, vigor: d6}
      skills: Athletics d4, Fighting d4, Notice d8, Occult d10, Persuasion d8, Spellcasting d10, Stealth d4
      pace: 6
      parry: 4
      toughness: 5
      hindrances: Vow (Minor)
      edges: Arcane Background (Magic)
      powers: "*Bolt* (fire), *elemental manipulation*, *havoc* (wind)"
      power_points: 15
      gear: Staff (Str+d4)
      abilities:
        Vessel: Has no powers without the cord or the pot.
    old-school:
      hd: 4**
      ac: 9
      attacks: staff (1d4)
      move: 120
      morale: 7
      abilities:
        Loose: Three times a day, looses fire at one foe within 80′, for 3d6, or wind that fells all in a 50′ cone. A save against spells halves the fire, or keeps one's feet.
        Vessel: Has no magic without the cord or the pot.
    neutral:
      threat: serious
      behaviour: Three times a day, can loose a fire that burns one foe or a wind that fells a whole party. Would rather hire them out.
      weakness: Powerless without the cord or pot, whose tenant may listen to a better offer.
  ghoul:
    text: Someone who ate the dead to stay alive, and has not been able to stop.
    savage-worlds:
      attributes: {agility: d8, smarts: d6, spirit: d6, strength: d8, vigor: d8}
      skills: Athletics d8, Fighting d6, Notice d8, Stealth d10
      pace: 7
      parry: 5
      toughness: 6
      gear: Nails (Str+d4)
      abilities:
        Drag off: A hit with a raise grapples, and it moves at full Pace with its victim.
        Night eyes: Ignores darkness, and has −2 to all rolls in sunlight.
    old-school:
      hd: 2*
      ac: 7
      attacks: 2 nails (1d4)
      move: 120
      morale: 7
      abilities:
        Drag off: If both nails hit, it runs off with the victim, who may save against paralysis each round to get free.
        Night eyes: Sees in the dark, and has −2 to hit in sunlight.
    neutral:
      threat: moderate
      behaviour: Digs in near a camp, seizes one sleeper, and runs for its burrow.
      weakness: Half blind in sunlight.
  loose shadow:
    text: It has outlived its owner, and wants another.
    savage-worlds:
      attributes: {agility: d10, smarts: d6, spirit: d8, strength: d4, vigor: d6}
      skills: Athletics d8, Fighting d8, Notice d6, Stealth d12
      pace: 8
      parry: 6
      toughness: 5
      gear: Cold touch (2d4, ignoring armour)
      abilities:
        Flat: Can be harmed only by fire, or while a light throws it on a surface.
        Unpick: Takes the shadow of anyone it Incapacitates, who cannot heal until it is returned.
    old-school:
      hd: 3**
      ac: 7
      attacks: cold touch (1d6, against the victim's unarmoured AC)
      move: 150
      morale: 10
      abilities:
        Flat: Can be harmed only by fire or magic, or while a light throws it on a surface.
        Unpick: Takes the shadow of anyone it fells, who lives but cannot heal until it is returned.
    neutral:
      threat: serious
      behaviour: Slides in among the party's shadows, and chills one owner senseless through any armour. It takes their shadow, and they cannot heal without it.
      weakness: Fire. Any weapon cuts it while a light throws it on a surface.
  cistern serpent:
    text: Forty feet long, blind and white. Mother Under's own, and unlucky to kill.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d8, smarts: d6 (A), spirit: d8, strength: d12+2, vigor: d10}
      skills: Athletics d10, Fighting d8, Notice d8, Stealth d10
      pace: 5
      parry: 6
      toughness: 12 (1)
      size: +4
      gear: Bite (Str+d6)
      abilities:
        Coils: Can hold two grappled victims under water and still bite. Swims at Pace 10.
    old-school:
      hd: 8*
      ac: 5
      attacks: bite (2d6) and coils (1d8)
      move: 90
      swim: 180
      morale: 9
      abilities:
        Coils: Hold up to two victims under water, who may save against paralysis each round and drown on the third failure.
        Unlucky: Its killer has −1 on saves until Mother Under is appeased.
    neutral:
      threat: deadly
      behaviour: Rises towards noise in its water, and can hold two people under while it bites a third. Whoever kills it is unwelcome at every well.
      weakness: Blind. It leaves the silent alone.
  manticore:
    text: A red, bat-winged lion with a sweet voice and a tail full of quills.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d8, smarts: d8, spirit: d8, strength: d12, vigor: d10}
      skills: Athletics d8, Fighting d8, Notice d8, Performance d10, Shooting d8, Stealth d6
      pace: 8
      parry: 6
      toughness: 9
      size: +2
      hindrances: Bloodthirsty
      gear: Claws (Str+d6), twelve quills (12/24/48, 2d6)
      abilities:
        Wings: Flies at Pace 10.
        Quill venom: Anyone Shaken or Wounded by a quill rolls Vigor or has half Pace for an hour.
    old-school:
      hd: 6*
      ac: 4
      attacks: 2 claws (1d6) and bite (1d8), or 3 quills (1d6, 60/120/180′)
      move: 120
      fly: 180
      morale: 9
      abilities:
        Quill venom: Save against poison or move at half speed for an hour. It has twelve quills.
    neutral:
      threat: deadly
      behaviour: Sings to draw travellers into the open, slows them with venomous quills from the air, and lands to finish the last.
      weakness: Has only twelve quills, and loves to be asked for another song.
  bronze bull:
    text: A gate guardian of the Cistern Kings, with a furnace for a stomach.
    savage-worlds:
      wild_card: yes
      attributes: {agility: d4, smarts: d4, spirit: d10, strength: d12+3, vigor: d10}
      skills: Athletics d6, Fighting d8, Notice d6, Stealth d4
      pace: 7
      parry: 6
      toughness: 14 (4)
      size: +3
      gear: Horns (Str+d8)
      abilities:
        Red hot: Anyone who touches or grapples it takes 2d4.
        Furnace: A skin of water in its mouth or hatch, with Athletics at −2, causes a Wound.
    old-school:
      hd: 8*
      ac: 1
      attacks: horns (2d8, doubled after a charge of 60′)
      move: 120
      morale: 12
      abilities:
        Red hot: Anyone who touches it takes 1d6. Ignores fire, sleep, charm and poison.
        Furnace: A skin of water in its mouth or hatch (a hit on AC 5 [14]) does 3d6.
    neutral:
      threat: deadly
      behaviour: Charges whatever crosses its threshold. It is too hot to touch, and weapons ring off it.
      weakness: A few skins of water in its mouth or hatch put it out.
  sun zealot:
    text: A servant of the Noon King, who holds that all water is a sin.
    savage-worlds:
      attributes: {agility: d6, smarts: d4, spirit: d10, strength: d6, vigor: d8}
      skills: Athletics d6, Fighting d6, Intimidation d8, Notice d4, Stealth d4
      pace: 6
      parry: 5
      toughness: 6
      hindrances: Vow (Major)
      edges: Brave
      gear: Sickle (Str+d4), mirror
      abilities:
        Dazzle: In sunlight, a foe within 6 inches rolls Agility or is Distracted.
        Scorched: Ignores heat and thirst, and has −2 to all rolls after sunset.
    old-school:
      hd: 1+1
      ac: 8
      attacks: sickle (1d6)
      move: 120
      morale: 11
      abilities:
        Dazzle: In sunlight, instead of attacking, makes a foe within 40′ save against wands or have −2 on attacks for a round.
        Scorched: Ignores heat and thirst, and has −2 to hit after sunset.
    neutral:
      threat: moderate
      behaviour: Attacks at noon, dazzling with a mirror, and slashes waterskins before people. Never surrenders by day.
      weakness: Listless and afraid after sunset.
