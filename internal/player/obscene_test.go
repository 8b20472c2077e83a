package player_test

import (
	"strings"
	"testing"

	"daybook/internal/player"
)

func eachName(lists map[string]string, check func(language, name string)) {
	for language, list := range lists {
		for name := range strings.SplitSeq(list, ",") {
			check(language, strings.TrimSpace(name))
		}
	}
}

func TestOrdinaryNamesPassInEachLanguage(t *testing.T) {
	eachName(map[string]string{
		"English": `Dick, Fanny, Randy, Willy, Constance, Connor, Con, Con O'Neill, Connie, Conrad, Conard, Ben Cullen, Culver,
			Culpepper, Nutter, Nuttall, Putnam, Putney, Fickling, Huron, Pollard, Polly, Marsha, Mose Allison, Moses, Salop,
			Shropshire, Snakebite, Big Bite, Cul-de-sac, Chatterton, Cashier, Computer, Deputy, Reputation, Pete, Joe Derby`,
		"Spanish": `Concha, Conchita, Concepción, Concha Velasco, Mari Conchi, Maricarmen, Maricela, Marica, Pina, Piña, Analía, Ana Lía,
			Cono Sur, Computadora, Diputado, Disputa, Putumayo, Vergara, Giovanni Verga, Cabrera, Cabronero, Cabral, Zorrilla,
			Zorro, Pollensa, Pollán, Mier, Mieres, Mier da Silva, Jódar, Culiacán, Cuntis, Chinchón, Chingolo, Pajares, Ojeda,
			Ramón, Mamen, Paqui, Kike, Pichardo, Pijoan, Tetuán, Montenegro, Negrín, Peña, Toño, Begoña, Íñigo, Muñoz, Espectáculo,
			Artículo, Ridículo, Penélope, Ana sale con Luis, Café con leche, Follana, Sudáfrica, Pinche, Cumbres, Asunción`,
		"German": `Kuntz, Kunz, Cuntz, Marschall, Marschner, Barsch, Warschau, Darscheid, Harsch, Fick, Adolf Fick, Fickert, Fickenscher,
			Schwanz, Schwarzenegger, Pfotzer, Dickmann, Dicke Berta, Assmann, Aßmann, Wanke, Wichmann, Wichern, Schlamp, Scheidt,
			Scheibe, Scheidegger, Moser, Mösel, Mosel, Hurrle, Hürth, Thüringen, Uhren, Fuhren, Muschel, Titisee, Tittmoning,
			Kackenberg, Pissen, Niggemann, Regener, Sieglinde, Heilbronn, Siegfried Heil, Jürgen, Käthe, Weiß, Groß, Nutteln`,
		"French": `Fanny, Constance, Conrad, Condé, Condom, Gascon, Mâcon, Besançon, Bitche, Montcuq, Culoz, Hercule, Couillard, Batard,
			Charles Nègre, Huré, Dominique, Monique, Véronique, Nique, Puteaux, Député, Salopette, Salomé, Merdrignac, Merdeka,
			Pétain, Pede, Bitterlin, Chatte, Chatel, Fouchier, Pelletier, Branly, Salaün, Lassalle, Gros, Legros, Anaïs, Benoît,
			François, Pénélope, Cocteau, Lecoq, Pissarro, Assas, Conan, Conneau`,
	}, func(language, name string) {
		if _, err := player.CleanName(name, player.MaxNameLength); err != nil {
			t.Errorf("%s: %q gave %v", language, name, err)
		}
	})
}

func TestObscenitiesAreRefusedInEachLanguage(t *testing.T) {
	eachName(map[string]string{
		"Spanish": `puta, PUTAS, put4, p*ta, p u t a, puuuta, hijo de puta, HijoDePuta, hijueputa, mierda, m1erda, xxmierdaxx, coño, COÑO,
			c0ño, c o ñ o, ElCoño, cabrón, cabron, gilipollas, joder, pendejo99, maricón, chinga tu madre, concha de tu madre,
			chupapollas, chupa verga, culo, lameculos, zorra, putamadre`,
		"German": `Arsch, Arschloch, 4rschloch, Arschgesicht, Scheiße, SCHEISSE, Scheißkerl, Sch**ße, Fotze, Drecksfotze, Hurensohn,
			Huren Sohn, Hure, Wichser, ficken, Fick dich, Mutterficker, Schlampe, Schwanzlutscher, Möse, Nutte, Schwuchtel,
			Sieg Heil, Leck mich am Arsch`,
		"French": `merde, m*rde, putain, Put4in, pute, fils de pute, salope, SalePute, connard, connasse, enculé, encule, nique ta mère,
			trou du cul, gros con, sale con, grosse bite, suce ma bite, couilles, bâtard, pédé, sale nègre, branleur`,
	}, func(language, name string) {
		if _, err := player.CleanName(name, player.MaxNameLength); err == nil || !strings.Contains(err.Error(), "not allowed") {
			t.Errorf("%s: %q gave %v", language, name, err)
		}
	})
}
