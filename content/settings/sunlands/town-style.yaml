town_style: adobe
