# How people behave, and what they charge.
prices:
  Water and food:
    Three swallows, to a stranger: free
    A skin of water, at a well: 1 silver
    A skin of water, on the road: 3 silver
    Watering a camel: 4 silver
    Dates and flatbread for a day: 1 silver
    A jar of palm wine: 2 silver
    A live goat: 6 silver
  Shade and lodging:
    An afternoon under an awning: 1 silver
    A mat on the roof: 1 silver
    A bed: 2 silver
    A cool room, below ground: 5 silver
    Fodder and a peg for one beast: 1 silver
    A bath: 10 silver
  Beasts and carriage:
    A donkey: 20 silver
    A pack camel: 80 silver
    A racing camel: 250 silver
    A saddle: 12 silver
    A sail-sledge for four: 200 silver
    A place in a caravan, by the day: 2 silver
  Gear:
    An empty waterskin: 2 silver
    Rope, 50 feet: 3 silver
    A lamp, and oil for three nights: 2 silver
    A spade, pick or crowbar: 4 silver
    An indigo veil: 8 silver
    Eye-shades: 2 silver
    A tent for four: 25 silver
    A lidded fire pot: 3 silver
  Arms:
    A sling: 1 silver
    A spear or lance: 6 silver
    A hammer, for clay soldiers: 8 silver
    A bow and twenty arrows: 25 silver
    A sword: 40 silver
    A hide shield: 8 silver
    A quilted coat: 15 silver
    A coat of bronze scale: 80 silver
  Hire and services:
    A digger or porter, by the day: 1 silver
    A guide, by the day: 2 silver
    A caravan guard, by the day: 4 silver
    A letter, written and carried: 3 silver
    A bone set: 10 silver
    A hearing before a well-judge: 15 silver
    An embalming: 100 silver
  Spirits and remedies:
    A breeze in a knot: 5 silver
    A stiff wind in a knot: 20 silver
    A gale in a knot: 100 silver
    A bottle that will hold a spirit: 40 silver
    Salve for burns: 5 silver
    Antidote to venom: 90 silver

tables:
  manner:
    - Spills a drop for Mother Under before every drink.
    - Sucks a pebble, and takes it out to say anything important.
    - Edges into the shade of whoever is tallest.
    - Asks after your camels before asking after you.
    - Gives every distance in skins of water.
    - Speaks barely above a whisper, to save spit.
    - Draws in the dust while explaining, then rubs it out.
    - Greets each gust of wind by name.
    - Refuses everything twice, and expects the same of you.
    - Squints at the horizon behind your head.
    - Ties a knot in a cord for every promise made.
    - Shakes out both sandals before sitting down.
    - Calls everyone cousin, and works out how.
    - Repeats your last three words, thoughtfully.
    - Cracks melon seeds, and lines up the husks.
    - Never says the word death, but only thirst.
    - Holds your sleeve for the whole conversation.
    - Quotes a grandmother who seems to have been a bandit.
    - Laughs without making any sound.
    - Hums a route song while others are talking.
    - Haggles over everything, even the time of day.
    - Keeps the veil up, and acts with the eyebrows.
    - Apologises to the fire before poking it.
    - Sniffs any water offered, and names a better well.
    - Squats on the heels rather than take a seat.
    - Answers a question with a proverb about goats.
    - Swears by the Noon King, then looks up nervously.
    - Clicks the tongue at people as if they were camels.
    - Presses food on you until you give in.
    - Counts the company, and then counts again.
    - Oils cracked lips with a little finger.
    - Begins each reply with a long, doubtful breath.
    - Tells you the bad news first, with relish.
    - Fans whoever is speaking.
    - Stands on one leg, to spare a foot from the hot ground.
    - Addresses the eldest present, whoever asked.
    - Remembers the date of every shower for forty years.
    - Speaks of the Cistern Kings as if they had just left the room.
    - Picks burrs and threads off your clothes.
    - Shuts both eyes to do sums.
    - Uses legal terms, slightly wrongly.
    - Is always about to leave, and never does.
    - Shouts, as if across a valley.
    - Rubs a blue bead when anyone pays a compliment.
    - Looks at your footprints before your face.
    - Yawns all day, and is brilliant after dark.
    - Offers a wager on any doubtful point.
    - Finishes your sentences, gloomily.
    - Spins wool on a spindle without looking.
    - Claps once when a matter is settled.
    - Weeps easily, and catches the tears on a finger.
    - Wants to know what everything you own cost.
    - Says nothing until the third cup.
    - Keeps a lizard in one sleeve, and consults it.
    - Bows a little lower to each person in turn.
    - Corrects your pronunciation of place names.
    - Takes a dislike to one of the party, and is charming to the rest.
    - Speaks in lists, and numbers them.
    - Chews resin, and parks it behind an ear.
    - Touches the ground when mentioning the dead.
    - Walks while talking, and expects you to keep up.
    - Mistakes you for someone who owes a favour.
    - Grows more polite when angry.
    - Tells every story from the birth of those concerned.
    - Winds and unwinds a headcloth when unsure.
    - Taps jars, walls and people to hear if they are hollow.
    - Breaks off to listen to nothing.
    - Praises your wisdom just before disagreeing.
    - Shows a scar to prove any point.
    - Will not let anyone tread on their shadow.
    - Hides a smile behind one hand.
    - Asks riddles, and cannot wait to give the answer.
    - Calls every sum of money a trifle.
    - Gives orders in the form of blessings.
    - Bites each coin, and begs its pardon.
    - Blinks slowly, like a camel, before saying no.
    - Mimics absent people, very well.
    - Makes you swear to secrecy over small things.
    - Has a cough that comes on at awkward questions.
    - Explains last night's dream, and your part in it.
    - Mends something throughout, and hands you an end to hold.
    - Points with the chin.
    - Says a cheerful farewell as though you were sure to die.
    - Shares out any food with scrupulous fairness.
    - Talks to the animals, and lets you overhear.
    - Sits with their back to the sun, so that you must face it.
    - Jingles with amulets, and can say what each is for.
    - Agrees at once, then adds conditions one by one.
    - Stammers, except when naming a price.
    - Pours tea from a great height, watching you.
    - Calls the desert Herself.
    - Keeps one hand on the stopper of a waterskin.
    - Is delighted by any news, however bad.
    - Gives each of the party a nickname, and sticks to it.
    - Lowers the voice whenever a wind is blowing.
    - Scratches a tally of your mistakes on a potsherd.
    - Snaps the fingers while hunting for a word.
    - Compares everything with a city that they have never seen.
    - Drums on a knee, faster as the price goes up.
    - Thanks you gravely for the smallest thing.
    - Tests the edge of a knife on one thumbnail.
    - Pretends to be deaf on the side where you are standing.
    - Asks what you would do, and then does the opposite.
    - Lets sand run from hand to hand.
    - Sings the ends of sentences.
    - Blushes when telling the truth.
    - Sweeps away your tracks as you go.
    - Leaves long silences, and seems to enjoy them.
