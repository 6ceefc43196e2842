const list = (words: string): string[] => words.split(',').map((word) => word.trim());

export const GIVEN_NAMES =
  list(`María, José, Juan, Ana, Mark, Angel, John Paul, Mary Grace, Michael, Kristine, Ramón, Luz,
  Antonio, Corazón, Andrés, Imelda, Paolo, Bea, Nestor, Ligaya, Jericho, Maricel, Rodel, Marites, Arnel, Rowena, Danilo,
  Jocelyn, Rogelio, Teresita, Eduardo, Erlinda, Reynaldo, Gloria, Ernesto, Lourdes, Renato, Remedios, Rolando, Josefina,
  Joshua, Princess, Christian, Nicole, Jerome, Camille, Carlo, Patricia, Miguel, Sofía, Gabriel, Althea, Rafael, Bianca,
  Joaquín, Katrina, Enrique, Liza, Vicente, Divina, Benigno, Amihan, Bayani, Dalisay, Dakila, Liwayway, Makisig, Mayumi,
  Isagani, Luningning, Crisanto, Marilou, Efren, Nenita, Wilfredo, Perla, Gregorio, Consolación, Feliciano, Asunción,
  Niño, Iñigo, Jomar, Jhoanna, Jayson, Shiela, Aldrin, Charmaine, Dennis, Fe, Gilbert, Hazel, Ismael, Ivy, Kevin, Leonora,
  Noel, Odette, Orlando, Queenie, Sergio, Trinidad, Ulysses, Vilma, Warren, Yolanda, Zaldy, Zenaida, Abdul, Sittie, Jamal,
  Norhata, Tomás, Inés, Agustín, Mercedes, Lorenzo, Pilar, Emilio, Rosario`);

/** The commoner ones first. */
export const FAMILY_NAMES =
  list(`Santos, Reyes, Cruz, Dela Cruz, Bautista, García, Ramos, Mendoza, Flores, Gonzales, Villanueva,
  Fernández, López, Pérez, Castillo, Francisco, Rivera, Aquino, Castro, Sánchez, Torres, De León, Domingo, Martínez, Rodríguez,
  Santiago, Soriano, Delos Santos, Díaz, Hernández, Tolentino, Valdez, Ramírez, Morales, Mercado, Tan, Aguilar, Navarro, Manalo,
  Gómez, Dizon, Del Rosario, Javier, Corpuz, Gutiérrez, Salvador, Velasco, Miranda, David, Salazar, Ferrer, Alvarez, Sarmiento,
  Pascual, Lim, Delos Reyes, Marquez, Jiménez, Cortez, Antonio, Agustin, Rosales, Manuel, Mariano, Evangelista, Pineda, Enriquez,
  Ocampo, Alcantara, Pascua, De Guzman, Romero, De Vera, Muñoz, Dela Peña, Ibañez, Nuñez, Peñaflor, Cañete, Magaña, Osmeña,
  Abad, Go, Uy, Sy, Chua, Ong, Yap, Co, Tiu, Cojuangco, Gokongwei, Lacson, Tuazon, Quizon, Sison, Macaraeg, Macapagal,
  Magsaysay, Dimaculangan, Dimaano, Katigbak, Gatchalian, Gatmaitan, Panganiban, Pangilinan, Batungbakal, Kalaw, Liwanag,
  Magbanua, Malabanan, Catacutan, Sumulong, Tupas, Lacsamana, Manalastas, Punzalan, Sumbillo, Ilagan, Umali, Balagtas, Bagatsing,
  Abalos, Agbayani, Bumanglag, Cabrera, Calderón, Concepción, Custodio, Dacanay, Datu, Escaño, Espiritu, Estrada, Fajardo,
  Galang, Guevarra, Hidalgo, Ignacio, Jacinto, Labrador, Legaspi, Lucero, Maglaya, Montaño, Natividad, Nepomuceno, Ordoñez,
  Padilla, Quiambao, Quiñones, Robles, Saldaña, Samonte, Tañada, Trinidad, Urbano, Valenzuela, Vergara, Villaseñor, Yambao,
  Ybañez, Zamora, Zuñiga, Alonto, Dimaporo, Mangudadatu, Pangandaman, Sinsuat, Baguilat, Dulnuan, Pacquing, Wenceslao`);

export const TRADES =
  list(`Trading, Logistics, Realty, Foods, Construction, Pharma, Shipping, Manpower, Textiles, Agri Ventures,
  Motors, Holdings, Dental Clinic, Law Office, Printing, Hardware, Learning Center, Engineering`);

export const CITIES =
  list(`Quezon City, Manila, Makati, Pasig, Taguig, Parañaque, Las Piñas, Mandaluyong, Marikina, Antipolo,
  Cebu City, Davao City, Iloilo City, Baguio, Bacolod, Dasmariñas, Biñan, Cagayan de Oro`);

export const STREETS = list(
  'Rizal, Mabini, Bonifacio, Luna, Del Pilar, Burgos, Sampaguita, Narra, Acacia, Kalayaan',
);
export const SOURCES = list(
  'Facebook, Facebook, Referral, Referral, Walk-in, Website, Instagram, Travel fair',
);
export const TAGS = list('Family, Corporate, Honeymoon, Senior, OFW, Pilgrimage, Barkada, Solo');

export const DOMESTIC = list('Boracay, El Nido, Siargao, Bohol, Coron, Batanes, Cebu, Camiguin');
export const DESTINATIONS = [
  ...DOMESTIC,
  ...list(`Tokyo, Osaka, Seoul, Singapore, Hong Kong, Bangkok, Taipei, Da Nang, Bali, Dubai, Rome, Paris, Madrid, Sydney,
    Vancouver, Istanbul`),
];
export const OCCASIONS = list(
  'family holiday, getaway, honeymoon, company outing, anniversary trip, food tour, reunion',
);

export const TASKS =
  list(`Follow up the quote, Collect passports, Confirm the hotel, Send the tickets, File the visa application,
  Call about the balance, Arrange insurance, Reconfirm the pick-up, Ask how the trip went`);

export const SUBJECTS = list(
  'Fares, Hotel choices, Visa requirements, Travel dates, Tour options, Baggage allowance',
);
